#include "columns.h"

#include "base/safe_text.h"

#include <stdio.h>

const char *column_text(sqlite3_stmt *row, int column) {
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

Initials column_initials(sqlite3_stmt *row, int column) {
    Initials initials = {0};
    snprintf(initials.text, sizeof initials.text, "%s", column_text(row, column));
    return initials;
}

int column_night_index(sqlite3_stmt *row, int column) {
    return int_max(sqlite3_column_int(row, column), 0) - 1;
}

static Scorer column_scorer(sqlite3_stmt *row, int column) {
    Scorer scorer = {.profile = sqlite3_column_int64(row, column)};
    safe_text_copy(column_text(row, column + 1), scorer.name, sizeof scorer.name);
    return scorer;
}

ScoreEntry column_entry(sqlite3_stmt *row) {
    return (ScoreEntry){
        .run_id = sqlite3_column_int64(row, 0),
        .name = column_initials(row, 1),
        .score = sqlite3_column_int64(row, 2),
        .finished_at = sqlite3_column_int64(row, 3),
        .list_changes = sqlite3_column_int(row, 4),
        .best_combo = sqlite3_column_int(row, 5),
        .calls = sqlite3_column_int(row, 6),
        .right_calls = sqlite3_column_int(row, 7),
        .daily_day = sqlite3_column_int(row, 8),
        .scorers = {column_scorer(row, 9), column_scorer(row, 11)},
    };
}
