// Which table a playthrough enters, what its entry says, and who else stands there.
#pragma once

#include "base/words.h"
#include "playthrough/playthrough.h"

enum { TABLE_PLACES = 10, TABLE_ID_SIZE = 64 };

typedef struct {
    char text[TABLE_ID_SIZE];
} TableId;

// One of those who set a score.
typedef struct {
    int64_t profile; // NO_PROFILE for a guest or a house cat
    char name[PLAYER_NAME_SIZE];
} Scorer;

typedef struct {
    int64_t run_id; // random, so that two copies of the game never choose the same
    Initials name;
    int64_t score;
    int64_t finished_at; // seconds since 1970
    int list_changes;    // over several nights, those before the last
    int best_combo;
    int calls;
    int right_calls;
    int daily_day; // of a Daily, in UTC days since 1970; otherwise 0

    // Only in a mode with an office.
    int night; // the last that was opened, from 1
    bool won;
    CardId staff[STAFF_SLOTS];   // held at the end
    Scorer scorers[PLAYERS_MAX]; // the second has no name if one played alone
} ScoreEntry;

static inline bool entry_has_partner(const ScoreEntry *entry) {
    return entry->scorers[1].name[0] != '\0';
}

static inline bool entry_has_office(const ScoreEntry *entry) {
    return entry->night > 0;
}

typedef struct {
    TableId id;
    int count;
    ScoreEntry entries[TABLE_PLACES]; // best first
    RulesName rules; // what its house rules were called in their latest run; empty for a mode's
} ScoreTable;

// One of the house's own cats, whose fixed scores give a new table something to beat. They take no
// player's place.
struct Rival {
    char name[24];
    char boast[80];
    AttributeSet cat;
    char bot[BOT_NAME_SIZE];      // that plays for it; empty if it does not play
    int scores[DIFFICULTY_COUNT]; // in Classic
    int after_hours;              // 0 for a rival who does not play it
};

enum { RIVALS_MAX = 5 }; // what the high-score screen has room for

typedef struct {
    int count;
    Rival items[RIVALS_MAX];
} Rivals;

typedef struct {
    int64_t score;
    const Rival *rival; // NULL for a player's
    int place;          // on the ladder, from 1
    ScoreEntry entry;
} Standing;

// A table as one ladder, with the house cats on it.
typedef struct {
    int count;
    Standing rows[TABLE_PLACES + RIVALS_MAX]; // best first; a rival keeps its place on a tie
} Standings;

// As the second player.
Player rival_player(const Rival *rival);

// The index of the one that this player is, or -1.
int rivals_find(const Rivals *rivals, const Player *player);

// "classic-normal", or "classic-normal-assisted".
TableId table_id(const Mode *mode, Difficulty difficulty, bool assisted);
bool table_id_is_assisted(TableId id);

// "residency-1", for a mode with levels.
TableId table_id_for_level(const Mode *mode, int level, bool assisted);

// "house-" and 16 hex digits that stand for the rules, the cards and any level past the first.
TableId table_id_for_house(const Rules *rules, const OwnCards *cards, int level, bool assisted);

// Whichever of the three the setup calls for, whether or not it is ranked.
TableId table_id_for_setup(const PlaythroughSetup *setup, bool assisted);

// A person's game on the seed that the game chose, and no challenge, which earns stars and awards.
// Any second player is a person too, or a house cat.
bool setup_counts(const PlaythroughSetup *setup);

// It counts, and enters a table.
bool setup_is_ranked(const PlaythroughSetup *setup);

// Where it waits while it is unfinished, in place of the game before it there: in its table, or if
// it is not ranked in one place for its mode, and in another if it does not even count.
TableId unfinished_place(const PlaythroughSetup *setup, bool assisted);

ScoreEntry playthrough_entry(const Playthrough *playthrough, int64_t run_id, int64_t unix_time);

// The table with the mode's rivals mixed in, and without that run.
Standings standings_make(const ScoreTable *table, const Rivals *rivals, const Mode *mode,
                         Difficulty difficulty, int64_t left_out);

// The lowest row that `score` has not passed, or NULL.
const Standing *standings_next(const Standings *standings, int64_t score);

// The row just above that entry, which may be off the ladder or zeroed. NULL if it is the top.
const Standing *standings_above(const Standings *standings, const ScoreEntry *entry);

// What a score has done, from the least to the most.
typedef enum { FEAT_NONE, FEAT_OWN_BEST, FEAT_RIVAL_PASSED, FEAT_TOP } Feat;

typedef struct {
    Feat feat;
    const Rival *passed; // the best of those that the player had not passed before, or NULL
} Placing;

// `others` is without the score, and `earlier_best` is its player's, or 0. A first score is no
// best, and being first of three is not the top.
Placing standings_judge(const Standings *others, int64_t score, int64_t earlier_best);

// The place on the ladder of a score that has that place in its table.
int standings_place(const Standings *standings, int64_t score, int place_in_table);

// "2026-12-25": a Daily's own date, and for any other run the local one on which it ended.
ShortText entry_date_text(const ScoreEntry *entry);

typedef struct {
    char text[STAFF_SLOTS * (CARD_ID_SIZE + 1)];
} StaffText;

// Their ids: "norm, ty-knott".
StaffText entry_staff_text(const ScoreEntry *entry);

// Rounded down, so that 100 means no mistake.
int accuracy_percent(int right_calls, int calls);
