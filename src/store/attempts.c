#include "attempts.h"

#include "columns.h"

bool attempts_claim(Database *database, DailyAttempt attempt, Problem *problem) {
    return database_run_with(database, "INSERT OR IGNORE INTO attempts (run_id, day) VALUES (?, ?)",
                             (int64_t[]){attempt.run_id, attempt.day}, 2, problem);
}

bool attempts_is_first(Database *database, int64_t run_id, bool *first, Problem *problem) {
    sqlite3_stmt *row = database_prepare_with(
        database,
        "SELECT 1 FROM attempts AS mine WHERE run_id = ? "
        "AND number = (SELECT min(number) FROM attempts WHERE day = mine.day)",
        &run_id, 1, problem);
    if (!row) {
        return false;
    }
    *first = sqlite3_step(row) == SQLITE_ROW;
    return database_finish(database, row, problem);
}

// By the order of saving and not by date, or one launch with the clock years ahead would hide every
// day until then.
static bool read_day(Database *database, DailyRecord *daily, Problem *problem) {
    sqlite3_stmt *row =
        database_prepare(database,
                         "SELECT day, (SELECT count(*) FROM attempts WHERE day = latest.day) "
                         "FROM attempts AS latest ORDER BY number DESC LIMIT 1",
                         problem);
    if (!row) {
        return false;
    }
    if (sqlite3_step(row) == SQLITE_ROW) {
        daily->day = sqlite3_column_int(row, 0);
        daily->attempts = sqlite3_column_int(row, 1);
    }
    return database_finish(database, row, problem);
}

static sqlite3_stmt *ask_of_day(Database *database, const char *sql, int64_t day,
                                Problem *problem) {
    return database_prepare_with(database, sql, &day, 1, problem);
}

static bool read_first(Database *database, DailyRecord *daily, Problem *problem) {
    sqlite3_stmt *row = ask_of_day(database,
                                   "SELECT " ENTRY_COLUMNS ", table_id NOTNULL, "
                                   "table_id GLOB '*-assisted' "
                                   "FROM attempts LEFT JOIN runs USING (run_id) "
                                   "WHERE day = ? ORDER BY attempts.number LIMIT 1",
                                   daily->day, problem);
    if (!row) {
        return false;
    }
    if (sqlite3_step(row) == SQLITE_ROW) {
        daily->first = column_entry(row);
        daily->first_finished = sqlite3_column_int(row, ENTRY_COLUMN_COUNT) != 0;
        daily->first_assisted = sqlite3_column_int(row, ENTRY_COLUMN_COUNT + 1) != 0;
    }
    return database_finish(database, row, problem);
}

static bool read_best(Database *database, DailyRecord *daily, Problem *problem) {
    sqlite3_stmt *row = ask_of_day(database,
                                   "SELECT run_id, score FROM attempts JOIN runs USING (run_id) "
                                   "WHERE day = ? ORDER BY score DESC, runs.number LIMIT 1",
                                   daily->day, problem);
    if (!row) {
        return false;
    }
    if (sqlite3_step(row) == SQLITE_ROW) {
        daily->best_run_id = sqlite3_column_int64(row, 0);
        daily->best_score = sqlite3_column_int64(row, 1);
    }
    return database_finish(database, row, problem);
}

static bool read_streak(Database *database, DailyRecord *daily, Problem *problem) {
    sqlite3_stmt *row =
        ask_of_day(database, "SELECT DISTINCT day FROM attempts WHERE day <= ? ORDER BY day DESC",
                   daily->day, problem);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW &&
           sqlite3_column_int64(row, 0) == (int64_t)daily->day - daily->streak_days) {
        daily->streak_days++;
    }
    return database_finish(database, row, problem);
}

bool attempts_read(Database *database, DailyRecord *daily, Problem *problem) {
    *daily = (DailyRecord){0};
    return read_day(database, daily, problem) && read_first(database, daily, problem) &&
           read_best(database, daily, problem) && read_streak(database, daily, problem);
}
