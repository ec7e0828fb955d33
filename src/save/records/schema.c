#include "schema.h"

#include "columns.h"

#include <stdio.h>

// A step for each version, from the first. Released ones never change, not even their spacing:
// schema_check compares their text.
static const char *const migrations[] = {
    "CREATE TABLE runs ("
    "  number INTEGER PRIMARY KEY," // the order of saving, which breaks ties
    "  run_id INTEGER NOT NULL UNIQUE,"
    "  table_id TEXT NOT NULL," // '' for a run in no table
    "  name TEXT NOT NULL,"
    "  score INTEGER NOT NULL,"
    "  finished_at INTEGER NOT NULL,"
    "  list_changes INTEGER NOT NULL,"
    "  best_combo INTEGER NOT NULL,"
    "  calls INTEGER NOT NULL,"
    "  right_calls INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  seed INTEGER NOT NULL);"
    "CREATE INDEX runs_by_rank ON runs (table_id, score DESC);"
    "CREATE TABLE profile (key TEXT PRIMARY KEY, value NOT NULL);"
    "CREATE INDEX runs_in_order ON runs (table_id);"
    "CREATE TABLE attempts ("
    "  number INTEGER PRIMARY KEY," // the lowest of a day owns it
    "  run_id INTEGER NOT NULL UNIQUE,"
    "  day INTEGER NOT NULL);"
    "CREATE INDEX attempts_by_day ON attempts (day);"
    "CREATE TABLE replays (run_id INTEGER PRIMARY KEY);"
    "CREATE TABLE tallies ("
    "  attribute TEXT PRIMARY KEY,"
    "  seen INTEGER NOT NULL,"
    "  missed INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE tallied_runs (run_id INTEGER PRIMARY KEY);"
    "CREATE TABLE house_tables (table_id TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE nights ("
    "  difficulty TEXT NOT NULL,"
    "  night INTEGER NOT NULL,"
    "  cleared INTEGER NOT NULL,"
    "  stars INTEGER NOT NULL,"
    "  score INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  rank INTEGER NOT NULL,"
    "  PRIMARY KEY (difficulty, night)) WITHOUT ROWID;"
    "CREATE TABLE marathons ("
    "  number INTEGER PRIMARY KEY," // release 1.0's, and only ever read
    "  run_id INTEGER NOT NULL UNIQUE,"
    "  difficulty TEXT NOT NULL,"
    "  night INTEGER NOT NULL,"
    "  begun INTEGER NOT NULL,"
    "  try_id INTEGER NOT NULL,"
    "  score INTEGER NOT NULL DEFAULT 0,"
    "  ticks INTEGER NOT NULL DEFAULT 0,"
    "  calls INTEGER NOT NULL DEFAULT 0,"
    "  right_calls INTEGER NOT NULL DEFAULT 0,"
    "  best_combo INTEGER NOT NULL DEFAULT 0,"
    "  pauses INTEGER NOT NULL DEFAULT 0,"
    "  assisted INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE awards (award TEXT PRIMARY KEY, best INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE edition ("
    "  saves INTEGER NOT NULL,"
    "  stamp INTEGER NOT NULL,"
    "  clearing INTEGER NOT NULL);"
    "INSERT INTO edition VALUES (0, random(), 0);"
    "CREATE INDEX marathons_in_order ON marathons (difficulty);"
    "CREATE TABLE cleared_runs (run_id INTEGER PRIMARY KEY, ticks INTEGER NOT NULL);"
    "CREATE TRIGGER stay_cleared BEFORE INSERT ON runs"
    "  WHEN new.ticks <= (SELECT ticks FROM cleared_runs WHERE run_id = new.run_id)"
    "  BEGIN SELECT RAISE(IGNORE); END;"
    "CREATE TABLE totals (table_id TEXT PRIMARY KEY, runs INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TRIGGER count_added AFTER INSERT ON runs BEGIN"
    "  INSERT INTO totals VALUES (new.table_id, 1)"
    "    ON CONFLICT (table_id) DO UPDATE SET runs = runs + 1; END;"
    "CREATE TRIGGER count_removed AFTER DELETE ON runs BEGIN"
    "  UPDATE totals SET runs = runs - 1 WHERE table_id = old.table_id; END;"
    "CREATE TRIGGER count_moved AFTER UPDATE OF table_id ON runs BEGIN"
    "  UPDATE totals SET runs = runs - 1 WHERE table_id = old.table_id;"
    "  INSERT INTO totals VALUES (new.table_id, 1)"
    "    ON CONFLICT (table_id) DO UPDATE SET runs = runs + 1; END;",

    "DROP TRIGGER stay_cleared;"
    "DROP TABLE cleared_runs;"
    "CREATE TABLE cleared_runs ("
    "  number INTEGER PRIMARY KEY,"
    "  run_id INTEGER NOT NULL UNIQUE,"
    "  table_id, name, score, finished_at, list_changes, best_combo, calls, right_calls, ticks,"
    "  seed);"
    "CREATE TABLE games (run_id INTEGER PRIMARY KEY, ticks INTEGER NOT NULL, ended INTEGER NOT "
    "NULL);"
    "CREATE TRIGGER bring_back AFTER INSERT ON runs BEGIN"
    "  DELETE FROM cleared_runs WHERE run_id = new.run_id; END;",
};

_Static_assert(COUNT_OF(migrations) == SCHEMA_VERSION - SCHEMA_FIRST_VERSION + 1,
               "each version has one step");

static const char residency_tables[] = "CREATE TABLE residencies ("
                                       "  run_id INTEGER PRIMARY KEY,"
                                       "  ticks INTEGER NOT NULL,"
                                       "  night INTEGER NOT NULL,"
                                       "  won INTEGER NOT NULL,"
                                       "  staff TEXT NOT NULL);"
                                       "CREATE TABLE scrapbook ("
                                       "  card TEXT PRIMARY KEY,"
                                       "  best_night INTEGER NOT NULL,"
                                       "  levels_won INTEGER NOT NULL) WITHOUT ROWID;";

bool schema_look_for_residencies(Database *database, Error *error) {
    int64_t tables = 0;
    const bool asked = database_ask(
        database, "SELECT count(*) FROM sqlite_master WHERE name IN ('residencies', 'scrapbook')",
        &tables, error);
    database->has_residencies = tables > 0;
    return asked;
}

static bool add_residencies(Database *database, Error *error) {
    database->has_residencies =
        database->has_residencies || database_run(database, residency_tables, error);
    return database->has_residencies;
}

static bool migrate(Database *database, int version, Error *error) {
    while (database->version < version) {
        database->version = int_max(database->version + 1, SCHEMA_FIRST_VERSION);
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, database->version);
        if (!database_run(database, migrations[database->version - SCHEMA_FIRST_VERSION], error) ||
            !database_run(database, stamp, error)) {
            return false;
        }
    }
    return true;
}

bool schema_upgrade(Database *database, Error *error) {
    return migrate(database, SCHEMA_VERSION, error) && add_residencies(database, error);
}

static bool check_has(Database *database, const char *definition, Error *error) {
    sqlite3_stmt *row =
        database_prepare(database, "SELECT 1 FROM sqlite_master WHERE sql = ?", error);
    if (!row) {
        return false;
    }
    sqlite3_bind_text(row, 1, definition, -1, SQLITE_STATIC);
    const bool found = sqlite3_step(row) == SQLITE_ROW;
    return database_finish(database, row, error) &&
           (found || database_call_damaged(database, error));
}

static bool check_against(Database *database, Database *model, Error *error) {
    sqlite3_stmt *row =
        database_prepare(model, "SELECT sql FROM sqlite_master WHERE sql NOTNULL", error);
    bool same = row != NULL;
    while (same && sqlite3_step(row) == SQLITE_ROW) {
        same = check_has(database, column_text(row, 0), error);
    }
    return database_finish(model, row, error) && same;
}

bool schema_check(Database *database, Error *error) {
    Database model = {.path = database->path};
    const bool same = (sqlite3_open(":memory:", &model.handle) == SQLITE_OK ||
                       error_set(error, "out of memory")) &&
                      migrate(&model, database->version, error) &&
                      (!database->has_residencies || add_residencies(&model, error)) &&
                      check_against(database, &model, error);
    database_close(&model);
    return same;
}
