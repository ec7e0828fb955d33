// The ways to play. Each is one file in src/playthrough/modes and one row of the table there.
// Nothing else asks which mode it has: it reads what the mode has, from the fields below.
#pragma once

#include "core/run.h"

enum { MODES_MAX = 16, RULES_FILES_MAX = 4 };

typedef struct Plan Plan;
typedef struct Playthrough Playthrough;
typedef struct PlaythroughSetup PlaythroughSetup;
typedef struct Rival Rival;
typedef struct Rulebook Rulebook;

// The screen on the way in from the menu.
typedef enum {
    LOBBY_NONE,
    LOBBY_MAP,
    LOBBY_EXTRAS, // explains the chain, presents, tips and the entourage
    LOBBY_CALENDAR,
    LOBBY_DRILL,
    LOBBY_RULES_SHELF,
    LOBBY_BRIEFING,
    LOBBY_MANAGERS,
    LOBBY_COUCH, // where two players take their sides
} Lobby;

// The tutorial that comes before a first game.
typedef enum { COURSE_NONE, COURSE_BASICS, COURSE_EXTRAS } Course;

// Each mode that has days keeps a calendar of its own. The records hold these numbers.
typedef enum { SERIES_DAILY, SERIES_RESIDENCY, SERIES_COUNT } Series;

// Rules that a release shipped. They are in the program and not in the assets, which a player can
// change. Retuning adds a row, which the tests print, and none is ever removed.
typedef struct {
    int night;     // from 1, or 0 for none
    uint64_t seed; // of that night's queue
    uint64_t fingerprints[DIFFICULTY_COUNT];
} Release;

typedef struct {
    const char *id; // in options, logs, replays and the ids of tables
    const char *name;
    const char *names_by_difficulty[DIFFICULTY_COUNT]; // where the name alone would not do
    // In assets/rules, each read over those before it. A name that ends in a hyphen is completed
    // by the difficulty.
    const char *rules_files[RULES_FILES_MAX];
    const Release *released;
    int released_count;

    // From 1: the first of the numbers by which challenge codes name its variations. Codes are out
    // in the world, so a number is never reused. 0 for a mode that has no codes.
    int challenge_kind;
    Series series; // in a mode that has days

    Lobby lobby;
    Course course;
    bool late_night;     // its look and tune
    bool one_difficulty; // always Normal
    bool one_queue;      // everyone meets the same cats
    bool has_table;
    bool has_nights; // of the Tour, so house rules cannot be based on it
    bool has_stars;  // each night is played alone, as "tour:3", for its stars
    bool has_rounds; // several, with a wait between them
    bool has_office; // and so cards, levels and managers
    bool has_days;   // only the first attempt of each is ranked
    bool coaches;    // it explains every call, and can drill a player's mistakes
    bool has_two_players;
    bool has_two_doors; // one for each, and so a match

    // Each may be NULL. The setup comes with one round, of the mode's rules on the plan's seed.
    bool (*set_up)(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                   Error *error);
    int (*rival_score)(const Rival *rival, Difficulty difficulty);

    // For several rounds. Each may be NULL, and house rules keep those of their base.
    void (*begin)(Playthrough *playthrough);
    void (*dress_round)(const Playthrough *playthrough, RunSetup *run);
    void (*hear)(Playthrough *playthrough, const Event *event);
    void (*after_step)(Playthrough *playthrough, Events *events); // an Events for each door
    // Both add to the events. The first returns whether another round can follow, and the second
    // whether the choice was on offer.
    bool (*close_round)(Playthrough *playthrough, Events *events);
    bool (*choose)(Playthrough *playthrough, Choice choice, Events *events);
} Mode;

// Those that other code starts by name.
extern const Mode classic_mode, daily_mode, practice_mode, after_hours_mode, tour_mode,
    marathon_mode, residency_mode, daily_residency_mode, versus_mode, co_op_mode, house_mode;

// For an old replay that names no mode of ours. It is not in the table.
extern const Mode unknown_mode;

int mode_count(void);
const Mode *mode_at(int index);
int mode_index(const Mode *mode); // -1 if it is not in the table

typedef struct {
    char text[MODE_LABEL_SIZE];
} ModeLabel;

// What options, logs and replays call it: its id, and for a night with stars a number, "tour:3".
ModeLabel mode_label(const Mode *mode, int night);

// Reads a label. `night` becomes the index of the one named, or 0. NULL on failure, when the error
// reads "takes ..., not 'label'", to follow the name of an option.
const Mode *mode_read(const char *label, int *night, Error *error);

bool mode_takes_house_rules(const Mode *mode, Error *error);

static inline int mode_player_count(const Mode *mode) {
    return mode->has_two_players ? 2 : 1;
}

static inline bool mode_has_own_rules(const Mode *mode) {
    return mode->rules_files[0] != NULL;
}

// Its player chooses a level and a manager.
static inline bool mode_has_levels(const Mode *mode) {
    return mode->has_office && !mode->has_days;
}

// Its rounds are the Tour's nights, one after another.
static inline bool mode_plays_every_night(const Mode *mode) {
    return mode->has_nights && mode->has_rounds;
}

// The difficulty that the mode is played on when the player asks for `wanted`.
static inline Difficulty mode_difficulty(const Mode *mode, Difficulty wanted) {
    return mode->one_difficulty ? DIFFICULTY_NORMAL : wanted;
}
