// Values out of the row that a statement has stepped to.
#pragma once

#include "playthrough/ranking.h"

#include <sqlite3.h>

// Of `runs` joined with `attempts`. A profile is named as it is now, and anyone else as they were.
#define ENTRY_COLUMNS                                                                              \
    "run_id, name, score, finished_at, list_changes, best_combo, calls, right_calls, day, "        \
    "runs.profile, ifnull((SELECT name FROM profiles WHERE id = runs.profile), profile_name), "    \
    "partner, ifnull((SELECT name FROM profiles WHERE id = partner), partner_name)"
enum { ENTRY_COLUMN_COUNT = 13 };

// All that `runs` and `cleared_runs` have after their `number`.
#define RUN_COLUMNS                                                                                \
    "run_id, table_id, name, score, finished_at, list_changes, best_combo, calls, right_calls, "   \
    "ticks, seed, profile, profile_name, partner, partner_name"

// "" for NULL. It lasts until the next step.
const char *column_text(sqlite3_stmt *row, int column);

Initials column_initials(sqlite3_stmt *row, int column);

// The file numbers nights from 1. Anything lower gives -1.
int column_night_index(sqlite3_stmt *row, int column);

// From a row that begins with ENTRY_COLUMNS.
ScoreEntry column_entry(sqlite3_stmt *row);
