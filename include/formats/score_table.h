// A high-score table, and the way that its parts are written for people and for scripts.
#pragma once

#include "core/rules.h"
#include "formats/json_line.h"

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
} ScoreEntry;

typedef struct {
    TableId id;
    int count;
    ScoreEntry entries[TABLE_PLACES]; // best first
} ScoreTable;

typedef struct {
    char text[32];
} ShortText;

// "classic-normal", or "classic-normal-assisted".
TableId table_id(const char *mode, Difficulty difficulty, bool assisted);

ShortText points_text(int64_t points); // "12,345"
ShortText hour_text(int list_changes); // "10 PM" at first, and "10 PM +1" a day later
ShortText date_text(int64_t seconds);  // "2026-12-25", in the local time zone

// Rounded down, so that 100 means no mistake.
int accuracy_percent(int right_calls, int calls);

// `index` counts from 0. Returns the line's text.
const char *score_entry_json(const ScoreTable *table, int index, JsonLine *line);
