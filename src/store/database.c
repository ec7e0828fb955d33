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

    // From here on, a run in no table has a table_id of ''.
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
    "CREATE TABLE house_tables (table_id TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;",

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
    "  number INTEGER PRIMARY KEY," // only the highest of a difficulty can be resumed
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
    "CREATE TABLE awards (award TEXT PRIMARY KEY, best INTEGER NOT NULL) WITHOUT ROWID;",
};

enum {
    SCHEMA_VERSION = COUNT_OF(migrations),
    APPLICATION_ID = 0x50415753, // "PAWS", in the file's header
    BUSY_TIMEOUT_MS = 5000,
};

static bool refuse(const Database *database, const char *reason, Problem *problem) {
    return problem_set(problem, "%s: %s", database->path.text, reason);
}

static bool fail(const Database *database, Problem *problem) {
    const int error = sqlite3_system_errno(database->handle);
    switch (sqlite3_errcode(database->handle)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return refuse(database, "the file is damaged", problem);
    case SQLITE_BUSY:
        return refuse(database, "another program has the file locked", problem);
    case SQLITE_READONLY:
        return refuse(database, "the file or its folder is read-only", problem);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return refuse(database, error ? strerror(error) : sqlite3_errmsg(database->handle),
                      problem);
    default:
        return refuse(database, sqlite3_errmsg(database->handle), problem);
    }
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

sqlite3_stmt *database_prepare_with(Database *database, const char *sql, const int64_t *numbers,
                                    int count, Problem *problem) {
    sqlite3_stmt *statement = database_prepare(database, sql, problem);
    for (int i = 0; statement && i < count; i++) {
        sqlite3_bind_int64(statement, i + 1, numbers[i]);
    }
    return statement;
}

bool database_run_with(Database *database, const char *sql, const int64_t *numbers, int count,
                       Problem *problem) {
    sqlite3_stmt *statement = database_prepare_with(database, sql, numbers, count, problem);
    if (!statement) {
        return false;
    }
    sqlite3_step(statement);
    return database_finish(database, statement, problem);
}

bool database_run_with_text(Database *database, const char *sql, const int64_t *numbers, int count,
                            const char *text, Problem *problem) {
    sqlite3_stmt *statement = database_prepare_with(database, sql, numbers, count, problem);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, count + 1, text, -1, SQLITE_STATIC);
    sqlite3_step(statement);
    return database_finish(database, statement, problem);
}

static bool ask_number(Database *database, const char *sql, int *number, Problem *problem) {
    sqlite3_stmt *statement = database_prepare(database, sql, problem);
    if (!statement) {
        return false;
    }
    *number = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
    return database_finish(database, statement, problem);
}

// Gives version 0 for a file with nothing in it yet.
static bool check_owner(Database *database, Problem *problem) {
    int *version = &database->version;
    int application = 0;
    int schema_changes = 0;
    // These come from the header alone, because a newer schema can look like damage.
    if (!ask_number(database, "PRAGMA application_id", &application, problem) ||
        !ask_number(database, "PRAGMA user_version", version, problem) ||
        !ask_number(database, "PRAGMA schema_version", &schema_changes, problem)) {
        return false;
    }
    if (application == 0 && *version == 0 && schema_changes == 0) {
        return true;
    }
    if (application != APPLICATION_ID || *version < 1) {
        return refuse(database, "not this game's records", problem);
    }
    return *version <= SCHEMA_VERSION ||
           refuse(database, "made by a newer release of the game", problem);
}

static bool check_pages(Database *database, Problem *problem) {
    int sound = 0;
    int page_size = 0;
    if (!ask_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", &sound,
                    problem) ||
        !ask_number(database, "PRAGMA page_size", &page_size, problem)) {
        return false;
    }
    // SQLite reads a last page that was cut short as if it ended in zeros.
    struct stat status;
    const bool whole_pages =
        page_size > 0 && stat(database->path.text, &status) == 0 && status.st_size % page_size == 0;
    return (sound && whole_pages) || refuse(database, "the file is damaged", problem);
}

static bool find_file(Database *database, const char *folder, bool *exists, Problem *problem) {
    struct stat status;
    if (!path_join(&database->path, folder, RECORDS_FILE_NAME, problem)) {
        return false;
    }
    *exists = stat(database->path.text, &status) == 0;
    if (!*exists) {
        return errno == ENOENT || refuse(database, strerror(errno), problem);
    }
    if (!S_ISREG(status.st_mode)) {
        return refuse(database, "not an ordinary file", problem);
    }
    // SQLite would take a file of one byte for an empty one, and write over it.
    return status.st_size != 1 || refuse(database, "the file is damaged", problem);
}

// Leaves a read transaction open. Even a reader opens for writing where it can, so that SQLite can
// undo a save that was killed.
static bool open_file(Database *database, int flags, Problem *problem) {
    if (sqlite3_open_v2(database->path.text, &database->handle, SQLITE_OPEN_READWRITE | flags,
                        NULL) != SQLITE_OK) {
        return fail(database, problem);
    }
    sqlite3_busy_timeout(database->handle, BUSY_TIMEOUT_MS);
    // Or merely closing someone else's file would fold its write-ahead log into it.
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return database_run(database, "BEGIN", problem) && check_owner(database, problem);
}

bool database_open_to_read(Database *database, const char *folder, Problem *problem) {
    *database = (Database){0};
    bool exists = false;
    if (folder[0] != '\0' && !find_file(database, folder, &exists, problem)) {
        return false;
    }
    if (exists && !(open_file(database, 0, problem) && check_pages(database, problem))) {
        return false;
    }
    if (database->version == 0) {
        database_close(database);
    }
    return true;
}

static bool migrate(Database *database, Problem *problem) {
    for (; database->version < SCHEMA_VERSION; database->version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, database->version + 1);
        if (!database_run(database, migrations[database->version], problem) ||
            !database_run(database, stamp, problem)) {
            return false;
        }
    }
    return true;
}

bool database_open_to_write(Database *database, const char *folder, Problem *problem) {
    *database = (Database){0};
    bool exists = false;
    if (!folder_make(folder, problem) || !find_file(database, folder, &exists, problem) ||
        !open_file(database, SQLITE_OPEN_CREATE, problem)) {
        return false;
    }
    // Another copy of the game may change the file before the lock is ours, so look again.
    return database_run(database, "ROLLBACK; PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE",
                        problem) &&
           check_owner(database, problem) && check_pages(database, problem) &&
           migrate(database, problem);
}

void database_close(Database *database) {
    sqlite3_close(database->handle);
    database->handle = NULL;
}
