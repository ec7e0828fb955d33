// A high-score table, and the way that its parts are written for people and for scripts.
#pragma once

#include "base/rules_name.h"
#include "content/json_line.h"
#include "core/run.h"

enum { TABLE_PLACES = 10, TABLE_ID_SIZE = 64, INITIALS = 3 };

typedef struct {
    char text[INITIALS + 1];
} Initials;

typedef struct {
    char text[TABLE_ID_SIZE];
} TableId;

typedef struct {
    int64_t run_id; // random, so that two copies of the game never choose the same
    Initials name;
    int64_t score;
    int64_t finished_at; // seconds since 1970
    int list_changes;
    int best_combo;
    int calls;
    int right_calls;
    int daily_day; // of a Daily, in UTC days since 1970; otherwise 0
} ScoreEntry;

typedef struct {
    TableId id;
    int count;
    ScoreEntry entries[TABLE_PLACES]; // best first
    RulesName rules; // what its house rules were called in their latest run; empty for a mode's
} ScoreTable;

typedef struct {
    char text[32];
} ShortText;

// "classic-normal", or "classic-normal-assisted".
TableId table_id(const char *mode, Difficulty difficulty, bool assisted);

// "house-" and the rules' fingerprint, as 16 hex digits.
TableId table_id_for_house(const Rules *rules, bool assisted);

// Whichever of the two the setup calls for.
TableId table_id_for_run(const RunSetup *setup, bool assisted);

ShortText points_text(int64_t points); // "12,345"
ShortText hour_text(int list_changes); // "10 PM" at first, and "10 PM +1" a day later

// "2026-12-25": a Daily's own date, and for any other run the local one on which it ended.
ShortText entry_date_text(const ScoreEntry *entry);

// Rounded down, so that 100 means no mistake.
int accuracy_percent(int right_calls, int calls);

// `index` counts from 0. Returns the line's text.
const char *score_entry_json(const ScoreTable *table, int index, JsonLine *line);
