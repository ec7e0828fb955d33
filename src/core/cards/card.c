#include "core/card.h"

#include "base/language.h"

#include <string.h>

#define EFFECT(effect, key, kind, least, most)                                                     \
    [effect] = {NULL, key, kind, offsetof(Card, effects[effect]), least, most, 0}

// clang-format off
static const Field fields[] = {
    EFFECT(EFFECT_ADD,          "add",          FIELD_WHOLE,   1,    1000000),
    EFFECT(EFFECT_MULTIPLY,     "multiply",     FIELD_DECIMAL, 1,    1000000000),
    EFFECT(EFFECT_BOOST,        "boost",        FIELD_DECIMAL, 1,    100000),
    EFFECT(EFFECT_NIGHTLY,      "nightly",      FIELD_WHOLE,   1,    99),
    EFFECT(EFFECT_FRAGILE,      "fragile",      FIELD_WHOLE,   0,    1),
    EFFECT(EFFECT_GUESTS,       "guests",       FIELD_WHOLE,   1,    SEATS_MAX),
    EFFECT(EFFECT_FREEZE,       "freeze",       FIELD_WHOLE,   1,    600),
    EFFECT(EFFECT_METER,        "meter",        FIELD_WHOLE,   1,    200),
    EFFECT(EFFECT_EVICT,        "evict",        FIELD_WHOLE,   1,    SEATS_MAX),
    EFFECT(EFFECT_ENCORE,       "encore",       FIELD_WHOLE,   0,    1),
    EFFECT(EFFECT_PARDON,       "pardon",       FIELD_WHOLE,   1,    SEATS_MAX),
    EFFECT(EFFECT_FISH,         "fish",         FIELD_WHOLE,   1,    99),
    EFFECT(EFFECT_SEATS,        "seats",        FIELD_WHOLE,   -8,   8),
    EFFECT(EFFECT_QUEUE,        "queue",        FIELD_WHOLE,   -48,  48),
    EFFECT(EFFECT_COVER,        "cover",        FIELD_WHOLE,   -100, 1000),
    EFFECT(EFFECT_KITTENS,      "kittens",      FIELD_WHOLE,   1,    EXTRA_SIZES_MAX),
    EFFECT(EFFECT_CHONKS,       "chonks",       FIELD_WHOLE,   1,    EXTRA_SIZES_MAX),
    EFFECT(EFFECT_HATS,         "hats",         FIELD_WHOLE,   1,    100),
    EFFECT(EFFECT_FINERY,       "finery",       FIELD_WHOLE,   1,    100),
    EFFECT(EFFECT_START,        "start",        FIELD_WHOLE,   -100, 100),
    EFFECT(EFFECT_RESERVE,      "reserve",      FIELD_WHOLE,   1,    100),
    EFFECT(EFFECT_DRAIN,        "drain",        FIELD_DECIMAL, 1,    10000),
    EFFECT(EFFECT_BRIBES,       "bribes",       FIELD_WHOLE,   2,    10),
    EFFECT(EFFECT_BRIBE_EVERY,  "bribe_every",  FIELD_WHOLE,   1,    99),
    EFFECT(EFFECT_CRASHERS_PAY, "crashers_pay", FIELD_WHOLE,   0,    1),
    EFFECT(EFFECT_RENT,         "rent",         FIELD_DECIMAL, 100,  10000),
    EFFECT(EFFECT_FORGIVEN,     "forgiven",     FIELD_WHOLE,   -9,   9),
    EFFECT(EFFECT_STAFF_OFF,    "staff_off",    FIELD_WHOLE,   0,    1),
    EFFECT(EFFECT_BLACKOUT,     "blackout",     FIELD_WHOLE,   0,    1),
    EFFECT(EFFECT_PATIENCE,     "patience",     FIELD_DECIMAL, 500,  60000),
    EFFECT(EFFECT_ROWS_OFF,     "rows_off",     FIELD_WHOLE,   1,    2),
    EFFECT(EFFECT_ROWS_ON,      "rows_on",      FIELD_WHOLE,   1,    2),
    EFFECT(EFFECT_LIST_EVERY,   "list_every",   FIELD_WHOLE,   6,    99),
    EFFECT(EFFECT_PAIRS,        "pairs",        FIELD_WHOLE,   1,    100),
    EFFECT(EFFECT_PAIRED_ROWS,  "paired_rows",  FIELD_WHOLE,   0,    1),
    EFFECT(EFFECT_SIDES_SWAP,   "sides_swap",   FIELD_WHOLE,   0,    1),
    EFFECT(EFFECT_WAGE,         "wage",         FIELD_WHOLE,   -20,  99),
    {NULL, "price", FIELD_WHOLE, offsetof(Card, price), 1, 99, 0},
};
// clang-format on

const char *const card_kind_ids[CARD_KIND_COUNT] = {"staff",    "favour",  "refit",   "twist",
                                                    "saturday", "manager", "hardship"};
const char *const rarity_ids[RARITY_COUNT] = {"common", "uncommon", "rare"};

FieldTable card_fields(void) {
    return (FieldTable){fields, COUNT_OF(fields)};
}

Takes when_takes(When when) {
    static const Takes takes[WHEN_COUNT] = {
        [WHEN_WEARS] = TAKES_ATTRIBUTES,    [WHEN_LACKS] = TAKES_ATTRIBUTES,
        [WHEN_SIZE] = TAKES_SIZE,           [WHEN_THINGS_FROM] = TAKES_NUMBER,
        [WHEN_THINGS_UP_TO] = TAKES_NUMBER, [WHEN_FIRST_SEATS] = TAKES_NUMBER,
        [WHEN_LAST_SEATS] = TAKES_NUMBER,   [WHEN_LAST_CATS] = TAKES_NUMBER,
        [WHEN_METER_FROM] = TAKES_NUMBER,   [WHEN_METER_UNDER] = TAKES_NUMBER,
    };
    return takes[when];
}

Takes per_takes(Per per) {
    static const Takes takes[PER_COUNT] = {
        [PER_WEARER_INSIDE] = TAKES_ATTRIBUTES, [PER_SIZE_INSIDE] = TAKES_SIZE};
    return takes[per];
}

bool card_id_is_valid(const char *text) {
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 0 && length < CARD_ID_SIZE && text[length] == '\0';
}

int cards_find(const Card *cards, int count, const char *id) {
    int index = count - 1;
    while (index >= 0 && strcmp(cards[index].id.text, id) != 0) {
        index--;
    }
    return index;
}

const Card *deck_card_of_kind(const Deck *deck, CardKind kind, int number) {
    for (int i = 0; i < deck->count; i++) {
        if (deck->cards[i].kind == kind && number-- == 0) {
            return &deck->cards[i];
        }
    }
    return NULL;
}

static bool kind_can_have(CardKind kind, Effect effect) {
    if (effect <= EFFECT_BOOST) {
        return kind == CARD_STAFF || kind == CARD_FAVOUR || kind == CARD_TWIST ||
               kind == CARD_SATURDAY;
    }
    if (effect <= EFFECT_FRAGILE) {
        return kind == CARD_STAFF;
    }
    if (effect <= EFFECT_FISH) {
        return kind == CARD_FAVOUR || (kind == CARD_MANAGER && effect == EFFECT_FISH);
    }
    if (effect == EFFECT_STAFF_OFF) {
        return kind == CARD_TWIST || kind == CARD_SATURDAY;
    }
    return kind != CARD_FAVOUR || effect == EFFECT_SEATS;
}

static const char *find_misplaced_effect(const Card *card, Error *error) {
    int count = 0;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (card->effects[effect] != 0 && !kind_can_have(card->kind, effect)) {
            error_set(error, "a %s card cannot have '%s'", card_kind_ids[card->kind],
                      fields[effect].key);
            return fields[effect].key;
        }
        count += card->effects[effect] != 0;
    }
    if (count == 0 && card->kind != CARD_MANAGER) {
        error_set(error, "%s does nothing: give it an effect, such as 'add = 10'", card->id.text);
        return "";
    }
    if (count > CARD_EFFECTS_MAX) {
        error_set(error, "%s has %d effects, and a card can have %d", card->id.text, count,
                  CARD_EFFECTS_MAX);
        return "";
    }
    return NULL;
}

const char *card_find_conflict(const Card *card, Error *error) {
    const int *effects = card->effects;
    const bool grows = card->grows != GROWS_NEVER;
    const bool counts = card->per.kind != PER_NOTHING;
    const bool scales = effects[EFFECT_ADD] || effects[EFFECT_BOOST];
    const struct {
        bool found;
        const char *key;
        const char *cause;
    } conflicts[] = {
        {card_is_for_sale(card) && card->price == 0, "",
         MESSAGE("a card that is for sale needs a price")},
        {!card_is_for_sale(card) && card->price != 0, "price",
         MESSAGE("only staff, favours and refits have a price")},
        {card->when.kind != WHEN_ALWAYS && !card_prices_tags(card), "when",
         MESSAGE("'when' needs 'add', 'multiply' or 'boost'")},
        {when_takes((When)card->when.kind) == TAKES_NUMBER && card->when.number == 0 &&
             card->when.kind != WHEN_THINGS_UP_TO,
         "when", MESSAGE("this condition needs a number of 1 or more")},
        {grows && card->kind != CARD_STAFF, "grows", MESSAGE("only staff can grow")},
        {grows && counts, "per", MESSAGE("a card cannot have both 'per' and 'grows'")},
        {(grows || counts) && effects[EFFECT_MULTIPLY], "multiply",
         MESSAGE("with 'per' or 'grows', write 'boost' in place of 'multiply'")},
        {grows && !scales, "grows", MESSAGE("'grows' needs 'add' or 'boost'")},
        {counts && !scales, "per", MESSAGE("'per' needs 'add' or 'boost'")},
        {effects[EFFECT_BOOST] && !grows && !counts, "boost",
         MESSAGE("'boost' needs 'per' or 'grows'")},
        {effects[EFFECT_NIGHTLY] && !grows, "nightly", MESSAGE("'nightly' needs 'grows'")},
        {effects[EFFECT_FRAGILE] && !grows, "fragile", MESSAGE("'fragile' needs 'grows'")},
        {effects[EFFECT_GUESTS] && !card_prices_tags(card), "guests",
         MESSAGE("'guests' needs 'add', 'multiply' or 'boost'")},
        {card->kind == CARD_FAVOUR && effects[EFFECT_SEATS] < 0, "seats",
         MESSAGE("a favour cannot take seats away")},
    };
    const char *misplaced = find_misplaced_effect(card, error);
    for (int i = 0; i < COUNT_OF(conflicts) && !misplaced; i++) {
        if (conflicts[i].found) {
            error_set(error, "%s", conflicts[i].cause);
            return conflicts[i].key;
        }
    }
    return misplaced;
}
