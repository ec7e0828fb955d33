// From what a player asks for to all that decides a playthrough. A setup is a plain value, with the
// rules of every round in it, so that a replay plays the same however the game is retuned. It
// borrows only its catalogue, its deck and its script.
#pragma once

#include "base/names.h"
#include "playthrough/bot.h"
#include "playthrough/mode.h"
#include "playthrough/tour.h"

enum { INITIALS = 3, ROUNDS_MAX = NIGHTS };

enum { LEVELS = 5, SETUP_CARDS_MAX = DECK_MAX + OWN_CARDS_MAX, NO_CARD = -1 };

enum { DAY_MAX = 2932896 }; // 9999-12-31, the last date that makes a seed of eight digits

// What the modes are made from. It is all borrowed.
struct Rulebook {
    const Catalogue *catalogue;
    const Rules (*rules)[DIFFICULTY_COUNT]; // a row for each mode, by mode_index
    const Tour *tour;
    const Deck *deck;
};

// The first is there from the start, and has all that was played before there were others.
enum { FIRST_PROFILE = 0, NO_PROFILE = 1 };

typedef struct {
    char text[INITIALS + 1];
} Initials;

typedef struct {
    char name[PLAYER_NAME_SIZE]; // may be empty
    char bot[BOT_NAME_SIZE];     // empty for a person; a bot with a name is a house cat
    int64_t profile;             // of a person, or NO_PROFILE for a guest
    AttributeSet face;           // 0 for none
    int handicap;                // steps of help, with two doors
    Initials initials;           // for the table; may be empty
} Player;

// Somebody's score to beat, on the queue that they met. Zeroed, there is none.
typedef struct {
    bool on;
    bool assisted;
    bool has_ghost; // their replay is at hand, which a saved game does not keep
    int64_t score;
    Name setter; // may be empty
} Challenge;

struct Plan {
    const Mode *mode; // with house rules, the one that they are based on
    Difficulty difficulty;
    int night;   // the first to be played, in a mode that has them
    bool seeded; // the seed was chosen, so it overrules the mode's own and nothing is ranked
    int day;     // today
    uint64_t seed;
    AttributeSet drill;
    const BotStyle *bot; // NULL when a person plays
    struct {
        RulesName name; // empty for none
        Rules rules;
        OwnCards cards;
    } house;
    int level;                   // from 1, in a mode with an office; 0 will do for 1
    int manager;                 // which of the deck's, from 0
    Player players[PLAYERS_MAX]; // as many as the mode has; `bot` above overrules the first's
    Challenge challenge;
};

typedef struct {
    Rules rules;
    uint64_t seed;
    int night;   // of the Tour, or NO_NIGHT
    Goals goals; // of that night
} RoundSetup;

// What carries over from round to round.
typedef struct {
    int64_t score;
    int ticks;
    int calls;
    int right_calls;
    int best_combo;
    bool assisted;
} Totals;

struct PlaythroughSetup {
    const Mode *mode;
    const Mode *base; // the same, except under house rules
    ModeLabel label;  // of the base
    RulesName house_rules;
    Difficulty difficulty;
    int day; // in a mode that has days
    bool seeded;
    bool retry; // that day had been played already
    AttributeSet drill;
    const Catalogue *catalogue;
    const Script *script; // a tutorial's queue, which no replay can hold; otherwise NULL
    Totals stated;        // from before the first round, and so proved by nothing
    int player_count;
    int round_count;
    Player players[PLAYERS_MAX];
    RoundSetup rounds[ROUNDS_MAX]; // with an office, the one that every night is made from

    // Only with an office.
    const Deck *deck;
    OwnCards own_cards;
    int level;
    int manager;

    Challenge challenge;
};

// Fails if a night that it needs is broken.
bool playthrough_set_up(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                        Error *error);

// The plan for another go from the very beginning, but for its bot.
Plan plan_again(const PlaythroughSetup *setup);

// What each door plays in that round.
RunSetup round_run_setup(const PlaythroughSetup *setup, int round, int64_t opening_score);

// That it could come to.
int setup_rounds_max(const PlaythroughSetup *setup);

// The deck's cards, and then the player's own.
int setup_card_count(const PlaythroughSetup *setup);
const Card *setup_card(const PlaythroughSetup *setup, int index);
int setup_find_card(const PlaythroughSetup *setup, const char *id); // or NO_CARD

static inline const Card *setup_manager(const PlaythroughSetup *setup) {
    return deck_card_of_kind(setup->deck, CARD_MANAGER, setup->manager);
}

static inline bool setup_has_office(const PlaythroughSetup *setup) {
    return setup->base->has_office;
}

static inline bool setup_has_rounds(const PlaythroughSetup *setup) {
    return setup->mode->has_rounds || setup_has_office(setup);
}

static inline bool player_is_person(const Player *player) {
    return player->bot[0] == '\0';
}

static inline int setup_people(const PlaythroughSetup *setup) {
    return player_is_person(&setup->players[0]) +
           (setup->player_count > 1 && player_is_person(&setup->players[1]));
}

static inline bool setup_has_house_rules(const PlaythroughSetup *setup) {
    return setup->house_rules.text[0] != '\0';
}
