// The scrapbook in the records, and what an entry has besides if its game had an office. Clearing
// the tables leaves both alone.
#pragma once

#include "database.h"
#include "save/records.h"

// Its parameters are a card's best night, its levels won, the profile and its id.
#define PASTE_CLIPPING                                                                             \
    "INSERT OR IGNORE INTO scrapbook (best_night, levels_won, profile, card) "                     \
    "VALUES (?1, ?2, ?3, ?4) "                                                                     \
    "ON CONFLICT DO UPDATE SET best_night = max(best_night, ?1), "                                 \
    "levels_won = levels_won | ?2"

// Its parameters are the game's id, ticks, night, whether it has won, and its staff. A condition on
// the ticks must follow.
#define NOTE_RESIDENCY_WHERE                                                                       \
    "INSERT OR IGNORE INTO residencies VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (run_id) "          \
    "DO UPDATE SET ticks = ?2, night = ?3, won = ?4, staff = ?5 WHERE "

bool scrapbook_rows_merge(Database *database, int64_t profile, const Scrapbook *book, Error *error);
bool scrapbook_rows_read(Database *database, int64_t profile, Scrapbook *book, Error *error);

// It does nothing for a game with no office.
bool residency_row_write(Database *database, const RunRecord *run, Error *error);

// Completes each of the entries that has a row.
bool residency_rows_read(Database *database, ScoreEntry *entries, int count, Error *error);
