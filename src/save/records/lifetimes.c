#include "lifetimes.h"

bool lifetime_add(Database *database, const RunRecord *run, Error *error) {
    const ScoreEntry *entry = &run->entry;
    const int64_t numbers[] = {entry->run_id, entry->scorers[0].profile, run->ticks,
                               entry->calls,  entry->right_calls,        entry->best_combo};
    return entry_has_partner(entry) || entry->calls == 0 ||
           database_run_with(database, NOTE_SOLO_GAME, numbers, COUNT_OF(numbers), error);
}

bool lifetime_read(Database *database, int64_t profile, Lifetime *lifetime, Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database,
        "SELECT max(games, 0), max(ticks, 0), max(calls, 0), max(min(right_calls, calls), 0), "
        "best_combo FROM lifetimes WHERE profile = ?",
        &profile, 1, error);
    if (row && sqlite3_step(row) == SQLITE_ROW) {
        *lifetime = (Lifetime){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                               sqlite3_column_int64(row, 2), sqlite3_column_int64(row, 3),
                               sqlite3_column_int(row, 4)};
    }
    return row && database_finish(database, row, error);
}
