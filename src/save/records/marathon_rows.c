#include "marathon_rows.h"

#include "columns.h"

// As players number it, or 0 once the Marathon has ended.
static int night_number(const Marathon *marathon) {
    return marathon->under_way ? marathon->night_index + 1 : 0;
}

bool marathon_rows_begin(Database *database, const Marathon *marathon, Error *error) {
    return database_run_with_text(
        database,
        "INSERT INTO marathons (run_id, night, try_id, difficulty, begun) "
        "VALUES (?1, ?2, ?3, ?4, 1) "
        "ON CONFLICT (run_id) DO UPDATE SET try_id = ?3, begun = 1 WHERE night = ?2 AND NOT begun",
        (int64_t[]){marathon->run_id, night_number(marathon), marathon->try_id}, 3,
        difficulty_id(marathon->difficulty), error);
}

bool marathon_rows_advance(Database *database, const Marathon *marathon, bool *counted,
                           Error *error) {
    const int64_t numbers[] = {night_number(marathon), marathon->score,       marathon->ticks,
                               marathon->calls,        marathon->right_calls, marathon->best_combo,
                               marathon->assisted,     marathon->run_id,      marathon->try_id};
    const bool ran = database_run_with(
        database,
        "UPDATE marathons SET begun = 0, night = ?, score = ?, ticks = ?, calls = ?, "
        "right_calls = ?, best_combo = ?, assisted = ? "
        "WHERE run_id = ? AND try_id = ? AND begun",
        numbers, COUNT_OF(numbers), error);
    *counted = ran && sqlite3_changes(database->handle) > 0;
    return ran;
}

static bool read_latest(Database *database, Difficulty difficulty, Marathon *marathon,
                        Error *error) {
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT begun, night, run_id, try_id, score, ticks, calls, right_calls, best_combo, "
        "assisted FROM marathons WHERE difficulty = ? ORDER BY number DESC LIMIT 1",
        error);
    if (!row) {
        return false;
    }
    sqlite3_bind_text(row, 1, difficulty_id(difficulty), -1, SQLITE_STATIC);
    if (sqlite3_step(row) == SQLITE_ROW && sqlite3_column_int(row, 0) == 0 &&
        night_is_on_tour(column_night_index(row, 1))) {
        *marathon = (Marathon){
            .difficulty = difficulty,
            .under_way = true,
            .night_index = column_night_index(row, 1),
            .run_id = sqlite3_column_int64(row, 2),
            .try_id = sqlite3_column_int64(row, 3),
            .score = sqlite3_column_int64(row, 4),
            .ticks = sqlite3_column_int(row, 5),
            .calls = sqlite3_column_int(row, 6),
            .right_calls = sqlite3_column_int(row, 7),
            .best_combo = sqlite3_column_int(row, 8),
            .assisted = sqlite3_column_int(row, 9) != 0,
        };
    }
    return database_finish(database, row, error);
}

bool marathon_rows_read(Database *database, Progress *progress, Error *error) {
    bool read = true;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT && read; difficulty++) {
        read = read_latest(database, difficulty, &progress->marathons[difficulty], error);
    }
    return read;
}
