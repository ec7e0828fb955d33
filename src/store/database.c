#include "database.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// Step n takes the schema from version n to n + 1. Released steps never change.
static const char *const migrations[] = {
    "CREATE TABLE runs ("
    "  number INTEGER PRIMARY KEY," // the order of saving, which breaks ties
    "  run_id INTEGER NOT NULL UNIQUE,"
    "  table_id TEXT NOT NULL,"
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
    "CREATE TABLE profile (key TEXT PRIMARY KEY, value NOT NULL);",
};

enum { SCHEMA_VERSION = COUNT_OF(migrations), BUSY_TIMEOUT_MS = 5000 };

static bool fail(const Database *database, Problem *problem) {
    return problem_set(problem, "%s: %s", database->path.text, sqlite3_errmsg(database->handle));
}

bool database_run(Database *database, const char *sql, Problem *problem) {
    return sqlite3_exec(database->handle, sql, NULL, NULL, NULL) == SQLITE_OK ||
           fail(database, problem);
}

sqlite3_stmt *database_prepare(Database *database, const char *sql, Problem *problem) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL) != SQLITE_OK) {
        fail(database, problem);
    }
    return statement;
}

bool database_finish(Database *database, sqlite3_stmt *statement, Problem *problem) {
    return sqlite3_finalize(statement) == SQLITE_OK || fail(database, problem);
}

static bool ask_number(Database *database, const char *sql, int *number, Problem *problem) {
    sqlite3_stmt *statement = database_prepare(database, sql, problem);
    if (!statement) {
        return false;
    }
    *number = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
    return database_finish(database, statement, problem);
}

static bool check(Database *database, int *version, Problem *problem) {
    const char *path = database->path.text;
    int objects = 0;
    int sound = 0;
    // The version comes first, because a newer schema can look like damage.
    if (!ask_number(database, "PRAGMA user_version", version, problem)) {
        return false;
    }
    if (*version > SCHEMA_VERSION) {
        return problem_set(problem, "%s: made by a newer release of the game", path);
    }
    if (!ask_number(database, "SELECT count(*) FROM sqlite_master", &objects, problem) ||
        !ask_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", &sound,
                    problem)) {
        return false;
    }
    if (*version < 0 || (*version == 0 && objects > 0)) {
        return problem_set(problem, "%s: not this game's records", path);
    }
    return sound || problem_set(problem, "%s: the file is damaged", path);
}

// Even a reader opens for writing where it can, so that SQLite can undo a save that was killed.
static bool open_file(Database *database, int flags, Problem *problem) {
    if (sqlite3_open_v2(database->path.text, &database->handle, SQLITE_OPEN_READWRITE | flags,
                        NULL) != SQLITE_OK) {
        return fail(database, problem);
    }
    sqlite3_busy_timeout(database->handle, BUSY_TIMEOUT_MS);
    return true;
}

bool database_open_to_read(Database *database, const char *folder, Problem *problem) {
    *database = (Database){0};
    struct stat status;
    int version = 0;
    if (!path_join(&database->path, folder, "records.db", problem)) {
        return false;
    }
    if (stat(database->path.text, &status) != 0) {
        return errno == ENOENT ||
               problem_set(problem, "%s: %s", database->path.text, strerror(errno));
    }
    if (!open_file(database, 0, problem) || !database_run(database, "BEGIN", problem) ||
        !check(database, &version, problem)) {
        return false;
    }
    if (version == 0) {
        database_close(database);
    }
    return true;
}

static bool migrate(Database *database, int version, Problem *problem) {
    for (; version < SCHEMA_VERSION; version++) {
        char set_version[48];
        snprintf(set_version, sizeof set_version, "PRAGMA user_version = %d", version + 1);
        if (!database_run(database, migrations[version], problem) ||
            !database_run(database, set_version, problem)) {
            return false;
        }
    }
    return true;
}

bool database_open_to_write(Database *database, const char *folder, Problem *problem) {
    *database = (Database){0};
    int version = 0;
    return path_join(&database->path, folder, "records.db", problem) &&
           folder_make(folder, problem) && open_file(database, SQLITE_OPEN_CREATE, problem) &&
           database_run(database, "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE", problem) &&
           check(database, &version, problem) && migrate(database, version, problem);
}

void database_close(Database *database) {
    sqlite3_close(database->handle);
    database->handle = NULL;
}
