#include "game_rows.h"

#include "columns.h"
#include "copies.h"

static bool read_state(Database *database, void *context, Error *error) {
    GameState *state = context;
    sqlite3_stmt *row = database_prepare_with(
        database, "SELECT ticks, ended FROM games WHERE run_id = ?", &state->id, 1, error);
    if (row && sqlite3_step(row) == SQLITE_ROW) {
        *state =
            (GameState){state->id, sqlite3_column_int(row, 0), sqlite3_column_int(row, 1) != 0};
    }
    return row && database_finish(database, row, error);
}

bool game_state_read(const char *folder, GameState *state, Error *error) {
    return copies_read(folder, read_state, state, error);
}

static bool read_marathons(Database *database, void *context, Error *error) {
    OldMarathon *marathons = context;
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT difficulty, run_id, night, old.score, old.ticks, old.calls, old.right_calls, "
        "old.best_combo, assisted, name FROM marathons AS old LEFT JOIN runs USING (run_id) "
        "WHERE NOT begun AND old.number IN (SELECT max(number) FROM marathons GROUP BY difficulty)",
        error);
    bool read = row != NULL;
    while (read && sqlite3_step(row) == SQLITE_ROW) {
        const OldMarathon marathon = {sqlite3_column_int64(row, 1),
                                      column_night_index(row, 2),
                                      {sqlite3_column_int64(row, 3), sqlite3_column_int(row, 4),
                                       sqlite3_column_int(row, 5), sqlite3_column_int(row, 6),
                                       sqlite3_column_int(row, 7), sqlite3_column_int(row, 8) != 0},
                                      column_initials(row, 9)};
        GameState state = {.id = marathon.id};
        Difficulty difficulty = DIFFICULTY_EASY;
        read = read_state(database, &state, error);
        if (!state.ended && state.ticks <= marathon.totals.ticks &&
            night_is_on_tour(marathon.night) && difficulty_find(column_text(row, 0), &difficulty)) {
            marathons[difficulty] = marathon;
        }
    }
    return row && database_finish(database, row, error) && read;
}

bool old_marathons_read(const char *folder, OldMarathon *marathons, Error *error) {
    return copies_read(folder, read_marathons, marathons, error);
}
