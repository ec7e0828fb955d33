#include "attempts.h"

#include "columns.h"

bool attempts_claim(Database *database, int64_t profile, DailyAttempt attempt, Error *error) {
    return database_run_with(
        database,
        "INSERT OR IGNORE INTO attempts (run_id, day, profile, series) VALUES (?, ?, ?, ?)",
        (int64_t[]){attempt.run_id, attempt.day, profile, attempt.series}, 4, error);
}

bool attempts_mark(Database *database, int64_t run_id, const Squares *squares, Error *error) {
    return database_run_with_text(database, MARK_ATTEMPT, &run_id, 1, squares->text, error);
}

bool attempts_is_first(Database *database, int64_t run_id, bool *first, Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database,
        "SELECT 1 FROM attempts AS mine WHERE run_id = ? "
        "AND number = (SELECT min(number) FROM attempts "
        "WHERE day = mine.day AND profile = mine.profile AND series = mine.series)",
        &run_id, 1, error);
    if (!row) {
        return false;
    }
    *first = sqlite3_step(row) == SQLITE_ROW;
    return database_finish(database, row, error);
}

// The row is of an attempt on the latest day so far, or on a later one.
static void add_attempt(DailyDays *daily, sqlite3_stmt *row) {
    const ScoreEntry entry = column_entry(row);
    const bool finished = sqlite3_column_int(row, ENTRY_COLUMN_COUNT) != 0;
    if (daily->count == 0 || daily->days[daily->count - 1].day != entry.daily_day) {
        DailyRecord fresh = {
            .day = entry.daily_day,
            .streak_days = daily_streak(daily, entry.daily_day) + 1,
            .first_finished = finished,
            .first_assisted = sqlite3_column_int(row, ENTRY_COLUMN_COUNT + 1) != 0,
            .first = entry,
        };
        word_copy(word_of(column_text(row, ENTRY_COLUMN_COUNT + 2)), fresh.squares.text,
                  sizeof fresh.squares.text);
        daily->days[daily->count++] = fresh;
    }
    DailyRecord *day = &daily->days[daily->count - 1];
    day->attempts++;
    if (finished && (day->best_run_id == 0 || entry.score > day->best_score)) {
        day->best_run_id = entry.run_id;
        day->best_score = entry.score;
    }
}

bool attempts_read(Database *database, int64_t profile, DailyDays *daily, Error *error) {
    int64_t attempts = 0;
    if (!database_ask(database, "SELECT count(*) FROM attempts", &attempts, error)) {
        return false;
    }
    for (int series = 0; series < SERIES_COUNT; series++) {
        daily[series] = (DailyDays){.days = allocate((size_t)attempts * sizeof *daily->days)};
    }
    sqlite3_stmt *row = database_prepare_with(
        database,
        "SELECT " ENTRY_COLUMNS ", table_id NOTNULL, table_id GLOB '*-assisted', squares, series "
        "FROM attempts LEFT JOIN runs USING (run_id) WHERE attempts.profile = ? "
        "ORDER BY day, attempts.number",
        &profile, 1, error);
    while (row && attempts-- > 0 && sqlite3_step(row) == SQLITE_ROW) {
        add_attempt(
            &daily[int_clamp(sqlite3_column_int(row, ENTRY_COLUMN_COUNT + 3), 0, SERIES_COUNT - 1)],
            row);
    }
    return row && database_finish(database, row, error);
}
