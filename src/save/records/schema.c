#include "schema.h"

#include "columns.h"

#include <stdio.h>

#define COUNT_NEW_RUN                                                                              \
    "INSERT INTO own_totals SELECT new.table_id, scorer, 1"                                        \
    "  FROM (SELECT new.profile scorer UNION SELECT new.partner) WHERE scorer NOTNULL"             \
    "  ON CONFLICT (table_id, profile) DO UPDATE SET runs = runs + 1;"
#define UNCOUNT_OLD_RUN                                                                            \
    "UPDATE own_totals SET runs = runs - 1"                                                        \
    "  WHERE table_id = old.table_id AND profile IN (old.profile, old.partner);"

#define LIFETIME_OF_RUNS                                                                           \
    "0 profile, count(*) games, total(ticks) ticks, total(calls) calls, "                          \
    "total(right_calls) right_calls, ifnull(max(best_combo), 0) best_combo FROM runs"

// A step for each version, from the first. Released ones never change, not even their spacing:
// schema_check compares their text.
static const char version_4[] =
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
    "    ON CONFLICT (table_id) DO UPDATE SET runs = runs + 1; END;";

static const char version_5[] =
    "DROP TRIGGER stay_cleared;"
    "DROP TABLE cleared_runs;"
    "CREATE TABLE cleared_runs ("
    "  number INTEGER PRIMARY KEY,"
    "  run_id INTEGER NOT NULL UNIQUE,"
    "  table_id, name, score, finished_at, list_changes, best_combo, calls, right_calls, ticks,"
    "  seed, profile, profile_name, partner, partner_name);"
    "CREATE TABLE games (run_id INTEGER PRIMARY KEY, ticks INTEGER NOT NULL, ended INTEGER NOT "
    "NULL);"
    "CREATE TRIGGER bring_back AFTER INSERT ON runs BEGIN"
    "  DELETE FROM cleared_runs WHERE run_id = new.run_id; END;"
    "CREATE TABLE residencies ("
    "  run_id INTEGER PRIMARY KEY,"
    "  ticks INTEGER NOT NULL,"
    "  night INTEGER NOT NULL,"
    "  won INTEGER NOT NULL,"
    "  staff TEXT NOT NULL);"
    "CREATE TABLE scrapbook ("
    "  profile INTEGER NOT NULL,"
    "  card TEXT NOT NULL,"
    "  best_night INTEGER NOT NULL,"
    "  levels_won INTEGER NOT NULL,"
    "  PRIMARY KEY (profile, card)) WITHOUT ROWID;"
    "CREATE TABLE profiles ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL,"
    "  face INTEGER NOT NULL,"
    "  removed INTEGER NOT NULL,"
    "  edits INTEGER NOT NULL,"
    "  picked INTEGER NOT NULL DEFAULT 0);" // the highest was picked last
    "INSERT INTO profiles VALUES (0, 'Bouncer', 0, 0, 0, 0);"
    "CREATE TABLE matches ("
    "  number INTEGER PRIMARY KEY,"
    "  run_id INTEGER NOT NULL UNIQUE,"
    "  winner INTEGER NOT NULL,"
    "  first INTEGER NOT NULL,"
    "  second INTEGER NOT NULL,"
    "  bot TEXT NOT NULL);"
    // All that there is becomes the first profile's.
    "ALTER TABLE runs ADD profile INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE runs ADD profile_name TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE runs ADD partner INTEGER;"
    "ALTER TABLE runs ADD partner_name TEXT NOT NULL DEFAULT '';"
    "DROP INDEX runs_in_order;"
    "CREATE INDEX runs_in_order ON runs (table_id, profile);"
    "CREATE INDEX runs_by_partner ON runs (table_id, partner) WHERE partner NOTNULL;"
    "CREATE TABLE own_totals ("
    "  table_id TEXT NOT NULL,"
    "  profile INTEGER NOT NULL,"
    "  runs INTEGER NOT NULL,"
    "  PRIMARY KEY (table_id, profile)) WITHOUT ROWID;"
    "INSERT INTO own_totals SELECT table_id, 0, runs FROM totals;"
    "CREATE TRIGGER own_added AFTER INSERT ON runs BEGIN " COUNT_NEW_RUN " END;"
    "CREATE TRIGGER own_removed AFTER DELETE ON runs BEGIN " UNCOUNT_OLD_RUN " END;"
    "CREATE TRIGGER own_moved AFTER UPDATE OF table_id ON runs BEGIN " UNCOUNT_OLD_RUN COUNT_NEW_RUN
    " END;"
    "ALTER TABLE attempts ADD profile INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE attempts ADD series INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE attempts ADD squares TEXT NOT NULL DEFAULT '';"
    "CREATE TABLE habits ("
    "  profile INTEGER NOT NULL,"
    "  key TEXT NOT NULL,"
    "  value NOT NULL,"
    "  PRIMARY KEY (profile, key)) WITHOUT ROWID;"
    "INSERT OR IGNORE INTO habits SELECT 0, * FROM profile; DROP TABLE profile;"
    "CREATE TABLE earlier AS SELECT * FROM tallies; DROP TABLE tallies;"
    "CREATE TABLE tallies ("
    "  profile INTEGER NOT NULL,"
    "  attribute TEXT NOT NULL,"
    "  seen INTEGER NOT NULL,"
    "  missed INTEGER NOT NULL,"
    "  PRIMARY KEY (profile, attribute)) WITHOUT ROWID;"
    "INSERT INTO tallies SELECT 0, * FROM earlier; DROP TABLE earlier;"
    "CREATE TABLE earlier AS SELECT * FROM nights; DROP TABLE nights;"
    "CREATE TABLE nights ("
    "  profile INTEGER NOT NULL,"
    "  difficulty TEXT NOT NULL,"
    "  night INTEGER NOT NULL,"
    "  cleared INTEGER NOT NULL,"
    "  stars INTEGER NOT NULL,"
    "  score INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  rank INTEGER NOT NULL,"
    "  PRIMARY KEY (profile, difficulty, night)) WITHOUT ROWID;"
    "INSERT INTO nights SELECT 0, * FROM earlier; DROP TABLE earlier;"
    "CREATE TABLE earlier AS SELECT * FROM awards; DROP TABLE awards;"
    "CREATE TABLE awards ("
    "  profile INTEGER NOT NULL,"
    "  award TEXT NOT NULL,"
    "  best INTEGER NOT NULL,"
    "  PRIMARY KEY (profile, award)) WITHOUT ROWID;"
    "INSERT INTO awards SELECT 0, * FROM earlier; DROP TABLE earlier;";

static const char version_5_lifetimes[] =
    "CREATE TABLE solo_games ("
    "  run_id INTEGER PRIMARY KEY,"
    "  profile INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  calls INTEGER NOT NULL,"
    "  right_calls INTEGER NOT NULL,"
    "  best_combo INTEGER NOT NULL);"
    "INSERT INTO solo_games SELECT run_id, 0, ticks, calls, right_calls, best_combo FROM runs;"
    "CREATE TABLE lifetimes ("
    "  profile INTEGER PRIMARY KEY, games, ticks, calls, right_calls, best_combo);"
    "INSERT INTO lifetimes SELECT " LIFETIME_OF_RUNS ";"
    "CREATE TRIGGER life_added AFTER INSERT ON solo_games BEGIN"
    "  INSERT INTO lifetimes VALUES"
    "    (new.profile, 1, new.ticks, new.calls, new.right_calls, new.best_combo)"
    "    ON CONFLICT (profile) DO UPDATE SET games = games + 1, ticks = ticks + new.ticks,"
    "    calls = calls + new.calls, right_calls = right_calls + new.right_calls,"
    "    best_combo = max(best_combo, new.best_combo); END;"
    "CREATE TRIGGER life_went_on AFTER UPDATE ON solo_games BEGIN"
    "  UPDATE lifetimes SET ticks = ticks + new.ticks - old.ticks,"
    "    calls = calls + new.calls - old.calls,"
    "    right_calls = right_calls + new.right_calls - old.right_calls,"
    "    best_combo = max(best_combo, new.best_combo) WHERE profile = new.profile; END;";

// A step comes in pieces, as C limits the length of a string.
static const char *const migrations[][2] = {{version_4, ""}, {version_5, version_5_lifetimes}};

_Static_assert(COUNT_OF(migrations) == SCHEMA_VERSION - SCHEMA_FIRST_VERSION + 1,
               "each version has one step");

// Version 4 as the upgrade would leave it. A temporary view hides the table of its name.
static const char first_release_as_today[] =
    "PRAGMA temp_store = MEMORY;"
    "CREATE TEMP VIEW runs AS SELECT *, 0 profile, '' profile_name, NULL partner, '' partner_name "
    "FROM main.runs;"
    "CREATE TEMP VIEW own_totals AS SELECT *, 0 profile FROM totals;"
    "CREATE TEMP VIEW attempts AS SELECT *, 0 profile, 0 series, '' squares FROM main.attempts;"
    "CREATE TEMP VIEW solo_games AS SELECT * FROM runs;"
    "CREATE TEMP VIEW lifetimes AS SELECT " LIFETIME_OF_RUNS ";"
    "CREATE TEMP VIEW habits AS SELECT 0 profile, * FROM main.profile;"
    "CREATE TEMP VIEW tallies AS SELECT 0 profile, * FROM main.tallies;"
    "CREATE TEMP VIEW nights AS SELECT 0 profile, * FROM main.nights;"
    "CREATE TEMP VIEW awards AS SELECT 0 profile, * FROM main.awards;"
    "CREATE TEMP VIEW cleared_runs AS SELECT * FROM runs WHERE 0;"
    "CREATE TEMP VIEW profiles AS SELECT 0 id, 'Bouncer' name, 0 face, 0 removed, 0 edits, 0 "
    "picked;"
    "CREATE TEMP TABLE games (run_id, ticks, ended);"
    "CREATE TEMP TABLE residencies (run_id, ticks, night, won, staff);"
    "CREATE TEMP TABLE scrapbook (profile, card, best_night, levels_won);"
    "CREATE TEMP TABLE matches (number, run_id, winner, first, second, bot);";

bool schema_read_as_today(Database *database, Error *error) {
    return database->version != SCHEMA_FIRST_VERSION ||
           database_run(database, first_release_as_today, error);
}

int schema_guess_version(Database *database) {
    int64_t old_tables = 0;
    database_ask(database, "SELECT count(*) FROM sqlite_master WHERE name = 'profile'", &old_tables,
                 &(Error){0});
    return old_tables > 0 ? SCHEMA_FIRST_VERSION : SCHEMA_VERSION;
}

static bool migrate(Database *database, int version, Error *error) {
    while (database->version < version) {
        database->version = int_max(database->version + 1, SCHEMA_FIRST_VERSION);
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, database->version);
        const char *const *step = migrations[database->version - SCHEMA_FIRST_VERSION];
        if (!database_run(database, step[0], error) || !database_run(database, step[1], error) ||
            !database_run(database, stamp, error)) {
            return false;
        }
    }
    return true;
}

bool schema_upgrade(Database *database, Error *error) {
    return migrate(database, SCHEMA_VERSION, error);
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
                      check_against(database, &model, error);
    database_close(&model);
    return same;
}
