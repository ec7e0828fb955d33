// How far each game has been known to go, so that none is entered or continued twice, and the
// Marathons that release 1.0 left between nights.
#pragma once

#include "database.h"
#include "playthrough/ranking.h"

// Its parameters are the game's id, its ticks and whether it has ended.
#define NOTE_GAME                                                                                  \
    "INSERT OR IGNORE INTO games VALUES (?1, ?2, ?3) ON CONFLICT (run_id) "                        \
    "DO UPDATE SET ticks = max(ticks, ?2), ended = max(ended, ?3)"

typedef struct {
    int64_t id;
    int ticks; // these two stay 0 for a game that is not known
    bool ended;
} GameState;

typedef struct {
    int64_t id; // 0 for none
    int night;  // the next
    Totals totals;
    Initials name;
} OldMarathon;

// Both read the better copy of the records in that folder.
bool game_state_read(const char *folder, GameState *state, Error *error);

// One for each difficulty. Those that have since gone on or ended are left out.
bool old_marathons_read(const char *folder, OldMarathon *marathons, Error *error);
