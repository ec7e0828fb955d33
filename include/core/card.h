// The Residency's cards. A card is only data: a condition and some effects, from the vocabulary
// below. core/tag.h acts on those that price a cat, core/seating.h on favours and growth, and
// card_bend_rules on the rest. docs/cards.md is the players' guide to it.
#pragma once

#include "core/catalogue.h"
#include "core/rules.h"

enum {
    CARD_ID_SIZE = 24,
    CARD_NAME_SIZE = 32,
    CARD_QUIP_SIZE = 88,
    CARD_EFFECTS_MAX = 4, // so that its sentences fit on it
    OPENING_HAND_MAX = 3,
    DECK_MAX = 128,
    OWN_CARDS_MAX = 24, // in one set of house rules
};

// Replays hold the values of all the enums here but Effect, so a new one goes at the end.
typedef enum {
    CARD_STAFF,
    CARD_FAVOUR,
    CARD_REFIT,
    CARD_TWIST,    // a poster to book for one night
    CARD_SATURDAY, // the hard rule of a week's last night
    CARD_MANAGER,
    CARD_HARDSHIP, // each level after the first adds the next
    CARD_KIND_COUNT
} CardKind;

typedef enum { RARITY_COMMON, RARITY_UNCOMMON, RARITY_RARE, RARITY_COUNT } Rarity;

// None of them looks at the list, or a tag would give the answer away.
typedef enum {
    WHEN_ALWAYS,
    WHEN_WEARS, // any of the attributes
    WHEN_LACKS, // all of them
    WHEN_SIZE,
    WHEN_THINGS_FROM,
    WHEN_THINGS_UP_TO,
    WHEN_SAME_SIZE, // as the last cat in, as are the next two
    WHEN_OTHER_SIZE,
    WHEN_SAME_FUR,
    WHEN_NEW_FUR,
    WHEN_FIRST_SEATS,
    WHEN_LAST_SEATS,
    WHEN_LAST_CATS,
    WHEN_METER_FROM,
    WHEN_METER_UNDER,
    WHEN_AFTER_CRASHER,
    WHEN_BRIBE,
    WHEN_COUNT
} When;

typedef enum {
    PER_NOTHING,
    PER_THING, // that the cat wears or holds
    PER_CAT_INSIDE,
    PER_WEARER_INSIDE,
    PER_SIZE_INSIDE,
    PER_EMPTY_SEAT,
    PER_FISH,
    PER_TEN_METER,
    PER_RESERVE, // a meter point above the last marker
    PER_COUNT
} Per;

typedef enum {
    GROWS_NEVER,
    GROWS_VIP_TURNED_AWAY,
    GROWS_GUEST, // one that meets the card's condition, which then limits no tag
    GROWS_BRIBE,
    GROWS_NIGHT,
    GROWS_CLEAN_NIGHT,
    GROWS_FULL_HOUSE,
    GROWS_EMPTY_SEAT, // as the door is shut
    GROWS_COUNT
} Grows;

// What follows the word of a When or a Per.
typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_SIZE, TAKES_ATTRIBUTES } Takes;

enum { CLAUSE_NUMBER_MAX = 1000 };

typedef struct {
    int kind;   // a When or a Per
    int number; // or a CatSize
    AttributeSet attributes;
} Clause;

typedef enum {
    // On a tag.
    EFFECT_ADD,
    EFFECT_MULTIPLY,
    EFFECT_BOOST, // added to a multiplier of 1, for each of the count or the growth
    // On growth.
    EFFECT_NIGHTLY,
    EFFECT_FRAGILE,
    // Of a favour, as it is called in.
    EFFECT_GUESTS,
    EFFECT_FREEZE,
    EFFECT_METER,
    EFFECT_EVICT,
    EFFECT_ENCORE,
    EFFECT_PARDON,
    EFFECT_FISH, // or of a manager, at the start
    // On the rules, for as long as the card is held.
    EFFECT_SEATS, // or of a favour, for the night
    EFFECT_QUEUE,
    EFFECT_COVER,
    EFFECT_KITTENS,
    EFFECT_CHONKS,
    EFFECT_HATS,
    EFFECT_FINERY,
    EFFECT_START,
    EFFECT_RESERVE,
    EFFECT_DRAIN,
    EFFECT_BRIBES,
    EFFECT_BRIBE_EVERY,
    EFFECT_CRASHERS_PAY,
    EFFECT_RENT,
    EFFECT_FORGIVEN,
    EFFECT_STAFF_OFF,
    EFFECT_BLACKOUT,
    EFFECT_PATIENCE,
    EFFECT_ROWS_OFF,
    // These change which cats are VIPs.
    EFFECT_ROWS_ON,
    EFFECT_LIST_EVERY,
    EFFECT_PAIRS,
    EFFECT_PAIRED_ROWS,
    EFFECT_SIDES_SWAP,
    // Last, as it is often the reward for the others.
    EFFECT_WAGE,
    EFFECT_COUNT
} Effect;

typedef struct {
    char text[CARD_ID_SIZE]; // lower-case letters, digits and hyphens
} CardId;

// Zeroed, it is no card.
typedef struct {
    CardId id;
    char name[CARD_NAME_SIZE];
    char quip[CARD_QUIP_SIZE]; // may be empty, as may the next two
    CardId picture;            // that of another card
    CardId family;
    CardKind kind;
    Rarity rarity;
    int price; // fish
    Clause when;
    Clause per;
    Grows grows;
    int effects[EFFECT_COUNT];             // 0 for none; a decimal is in thousandths
    CardId opening_hand[OPENING_HAND_MAX]; // a manager's, with the award that opens them
    CardId award;
} Card;

typedef struct {
    int count;
    Card cards[DECK_MAX];
} Deck;

typedef struct {
    int count;
    Card cards[OWN_CARDS_MAX];
} OwnCards;

// A field for each Effect, in its order, and then the price.
FieldTable card_fields(void);

extern const char *const card_kind_ids[CARD_KIND_COUNT];
extern const char *const rarity_ids[RARITY_COUNT];

Takes when_takes(When when);
Takes per_takes(Per per);

bool card_id_is_valid(const char *text);

// Finds values that are each in range but make no sense together. Returns the key at fault, which
// is empty for the card as a whole, or NULL.
const char *card_find_conflict(const Card *card, Error *error);

// Makes its lasting changes. One that the rules cannot take goes as far as they allow.
void card_bend_rules(const Card *card, Rules *rules);

// That one of the kind, from 0, or NULL.
const Card *deck_card_of_kind(const Deck *deck, CardKind kind, int number);

// -1 if there is none.
int cards_find(const Card *cards, int count, const char *id);

static inline bool card_exists(const Card *card) {
    return card->id.text[0] != '\0';
}

static inline bool card_is_for_sale(const Card *card) {
    return card->kind <= CARD_REFIT;
}

static inline bool card_prices_tags(const Card *card) {
    return card->effects[EFFECT_ADD] || card->effects[EFFECT_MULTIPLY] ||
           card->effects[EFFECT_BOOST];
}

static inline int card_resale(const Card *card) {
    return card->price / 2;
}
