// Each profile's running totals over all its solo games, whether or not they entered a table.
#pragma once

#include "query.h"
#include "save/records.h"

#define SOLO_GAME_COLUMNS "run_id, profile, ticks, calls, right_calls, best_combo"

// Its parameters are those columns. A game that is there already counts once.
#define NOTE_SOLO_GAME                                                                             \
    "INSERT OR IGNORE INTO solo_games VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (run_id) "       \
    "DO UPDATE SET ticks = ?3, calls = ?4, right_calls = ?5, best_combo = ?6 WHERE ?3 > ticks"

bool lifetime_add(Database *database, const RunRecord *run, Error *error);
bool lifetime_read(Database *database, int64_t profile, Lifetime *lifetime, Error *error);
