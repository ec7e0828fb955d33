// Games that can be continued. Each is a replay in unfinished/, beside records.db, that is written
// again as it is played, under a lock that dies with its player.
#pragma once

#include "base/files.h"
#include "playthrough/replay.h"
#include "save/records.h"

#define UNFINISHED_FOLDER_NAME "unfinished"

enum { UNFINISHED_MAX = 192 }; // that are listed, for the whole household

// Enough to offer it.
typedef struct {
    int64_t id;
    int64_t saved_at; // nanoseconds since 1970
    TableId place;    // see unfinished_place
    const Mode *mode;
    Difficulty difficulty;
    RulesName house_rules;
    int day;
    bool ranked;
    bool mid_round;
    int night; // in play or next, or NO_NIGHT
    int round; // likewise, from 0
    int level;
    bool has_office;
    bool in_office;
    Totals totals;
    int64_t owner; // see unfinished_owner
} UnfinishedGame;

typedef struct {
    int count;
    UnfinishedGame items[UNFINISHED_MAX]; // the latest first
    int64_t seen_until;                   // the latest saved_at of any game that was looked at
    Error obstacle; // why a game that is left in the folder is not listed; empty if there is none
} UnfinishedGames;

// A game that has just begun, and takes the place of the others there. Zeroed, there is none.
typedef struct {
    int64_t id;
    TableId place;
    int64_t seen_until; // it spares what another copy has left since, which nobody was asked about
    int64_t owner;
} Newcomer;

// Goes through the games that nobody is playing. It enters in the records whatever they lack of
// each, removes those that are over or displaced, sets aside any that is damaged, and lists the
// rest. With a rulebook, it first takes in the Marathons that release 1.0 left. Trouble with the
// records leaves the games for the next time. `games` starts zeroed or as the last call left it, so
// that an obstacle is news only once.
void unfinished_gather(const char *data_folder, const Rulebook *rulebook, Newcomer newcomer,
                       UnfinishedGames *games, Upkeep *upkeep);

Path unfinished_path(const char *data_folder, int64_t id);

// Locks a game and reads it. On success the caller frees the replay and releases the lock.
Replay *unfinished_claim(const char *data_folder, int64_t id, Lock *lock, Error *error);

// Takes the lock first, if it is not held yet.
bool unfinished_write(const char *data_folder, int64_t id, Lock *lock, const Bytes *replay,
                      Error *error);

// The longest there, or NULL. There can be several, when two copies have played at once.
const UnfinishedGame *unfinished_in_place(const UnfinishedGames *games, TableId place);

// The latest that is ranked, or NULL. DIFFICULTY_COUNT means any.
const UnfinishedGame *unfinished_of_mode(const UnfinishedGames *games, const Mode *mode,
                                         Difficulty difficulty);

// Its profile, or NO_PROFILE for a game for two, which is the household's.
static inline int64_t unfinished_owner(const PlaythroughSetup *setup) {
    return setup->player_count > 1 ? NO_PROFILE : setup->players[0].profile;
}

// Leaves that profile's and the household's.
void unfinished_keep_own(UnfinishedGames *games, int64_t profile);
