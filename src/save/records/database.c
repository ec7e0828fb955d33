#include "database.h"

#include "base/system.h"
#include "schema.h"

#include <errno.h>
#include <string.h>

static bool refuse(Database *database, Fault fault, const char *reason, Error *error) {
    database->fault = fault;
    return error_set(error, "%s: %s", database->path.text, reason);
}

bool database_call_damaged(Database *database, Error *error) {
    return refuse(database, FAULT_DAMAGED, "the file is damaged", error);
}

static bool fail(Database *database, Error *error) {
    const int code = system_errno_for(sqlite3_system_errno(database->handle));
    const char *message = sqlite3_errmsg(database->handle);
    switch (sqlite3_errcode(database->handle)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return database_call_damaged(database, error);
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
        return refuse(database, FAULT_REFUSED, message, error);
    case SQLITE_BUSY:
        return refuse(database, FAULT_LOCKED, "another program has the file locked", error);
    case SQLITE_READONLY:
        return refuse(database, FAULT_OTHER, "the file or its folder is read-only", error);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return refuse(database, FAULT_OTHER, code ? strerror(code) : message, error);
    default:
        return refuse(database, FAULT_OTHER, message, error);
    }
}

bool database_run(Database *database, const char *sql, Error *error) {
    return sqlite3_exec(database->handle, sql, NULL, NULL, NULL) == SQLITE_OK ||
           fail(database, error);
}

sqlite3_stmt *database_prepare(Database *database, const char *sql, Error *error) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL) != SQLITE_OK) {
        fail(database, error);
    }
    return statement;
}

bool database_finish(Database *database, sqlite3_stmt *statement, Error *error) {
    return sqlite3_finalize(statement) == SQLITE_OK || fail(database, error);
}

sqlite3_stmt *database_prepare_with(Database *database, const char *sql, const int64_t *numbers,
                                    int count, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, sql, error);
    for (int i = 0; statement && i < count; i++) {
        sqlite3_bind_int64(statement, i + 1, numbers[i]);
    }
    return statement;
}

bool database_run_with(Database *database, const char *sql, const int64_t *numbers, int count,
                       Error *error) {
    sqlite3_stmt *statement = database_prepare_with(database, sql, numbers, count, error);
    if (!statement) {
        return false;
    }
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

bool database_run_with_text(Database *database, const char *sql, const int64_t *numbers, int count,
                            const char *text, Error *error) {
    sqlite3_stmt *statement = database_prepare_with(database, sql, numbers, count, error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, count + 1, text, -1, SQLITE_STATIC);
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

bool database_ask(Database *database, const char *sql, int64_t *number, Error *error) {
    sqlite3_stmt *statement = database_prepare(database, sql, error);
    if (!statement) {
        return false;
    }
    *number = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    return database_finish(database, statement, error);
}

int64_t database_random_id(void) {
    int64_t id = 0;
    sqlite3_randomness(sizeof id, &id);
    return id | 1;
}

static bool refuse_newer(Database *database, Error *error) {
    return refuse(database, FAULT_NOT_OURS, "made by a newer release of the game", error);
}

static int32_t big_endian(const uint8_t *bytes) {
    return (int32_t)((uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 |
                     bytes[3]);
}

// Before any query, which would use up a journal that lies beside the file, and which fails on a
// newer release's damaged file without saying whose it is.
static bool check_header(Database *database, Error *error) {
    enum { WRITE_FORMAT_AT = 18, SCHEMA_FORMAT_AT = 47, VERSION_AT = 60, APPLICATION_AT = 68 };
    enum { WRITE_FORMAT_MAX = 2, SCHEMA_FORMAT_MAX = 4 };
    static const char magic[] = "SQLite format 3";
    uint8_t header[100] = {0};
    sqlite3_file *file = NULL;
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    const int result = file->pMethods->xRead(file, header, sizeof header, 0);
    if (result == SQLITE_IOERR_READ) {
        return refuse(database, FAULT_OTHER, sqlite3_errstr(result), error);
    }
    if (memcmp(header, magic, sizeof magic) != 0) {
        return database_call_damaged(database, error);
    }
    if (big_endian(header + APPLICATION_AT) != APPLICATION_ID) {
        return true; // check_owner tells noise from another program's
    }
    if (big_endian(header + VERSION_AT) > SCHEMA_VERSION) {
        return refuse_newer(database, error);
    }
    return (header[WRITE_FORMAT_AT] <= WRITE_FORMAT_MAX &&
            header[SCHEMA_FORMAT_AT] <= SCHEMA_FORMAT_MAX) ||
           database_call_damaged(database, error);
}

// Gives version 0 for a file with nothing in it yet.
static bool check_owner(Database *database, Error *error) {
    int64_t application = 0;
    int64_t version = 0;
    int64_t tables = 0;
    if (!database_ask(database, "PRAGMA application_id", &application, error) ||
        !database_ask(database, "PRAGMA user_version", &version, error)) {
        return false;
    }
    if (application == APPLICATION_ID) {
        database->version = (int)version;
        return (version >= 1 || database_call_damaged(database, error)) &&
               (version >= SCHEMA_FIRST_VERSION ||
                refuse(database, FAULT_NOT_OURS, "made before the game's first release", error)) &&
               (version <= SCHEMA_VERSION || refuse_newer(database, error));
    }
    return database_ask(database, "SELECT count(*) FROM sqlite_master", &tables, error) &&
           ((application == 0 && version == 0 && tables == 0) ||
            refuse(database, FAULT_NOT_OURS, "not this game's records", error));
}

// SQLite reads a last page that was cut short as if it ended in zeros.
static bool check_length(Database *database, Error *error) {
    int64_t page_size = 0;
    FileFacts facts;
    return database_ask(database, "PRAGMA page_size", &page_size, error) &&
           ((page_size > 0 && system_examine(database->path.text, &facts) &&
             facts.size % (uint64_t)page_size == 0) ||
            database_call_damaged(database, error));
}

static bool check_that(Database *database, const char *question, Error *error) {
    int64_t answer = 0;
    return database_ask(database, question, &answer, error) &&
           (answer || database_call_damaged(database, error));
}

bool database_check(Database *database, Error *error) {
    // quick_check would miss an index that disagrees with its table, which hides runs.
    return schema_check(database, error) &&
           check_that(database, "SELECT integrity_check = 'ok' FROM pragma_integrity_check LIMIT 1",
                      error) &&
           check_that(database,
                      "SELECT NOT EXISTS (SELECT table_id, count(*) FROM runs GROUP BY table_id "
                      "EXCEPT SELECT table_id, runs FROM totals)",
                      error);
}

static bool find_file(Database *database, const Path *path, bool *filled, Error *error) {
    *database = (Database){.path = *path};
    FileFacts facts;
    if (!system_examine(path->text, &facts)) {
        return errno == ENOENT || refuse(database, FAULT_OTHER, strerror(errno), error);
    }
    *filled = facts.size > 0;
    return facts.ordinary || refuse(database, FAULT_OTHER, "not an ordinary file", error);
}

static bool open_file(Database *database, int flags, int patience_ms, Error *error) {
    if (sqlite3_open_v2(database->path.text, &database->handle, flags, NULL) != SQLITE_OK) {
        return fail(database, error);
    }
    sqlite3_busy_timeout(database->handle, patience_ms);
    // Or merely closing someone else's file would fold its write-ahead log into it.
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return true;
}

// Even a reader opens for writing where it can, so that SQLite can undo a save that was killed.
bool database_open_to_read(Database *database, const Path *path, int patience_ms, Error *error) {
    bool filled = false;
    return find_file(database, path, &filled, error) &&
           (!filled || (open_file(database, SQLITE_OPEN_READWRITE, patience_ms, error) &&
                        check_header(database, error) && database_run(database, "BEGIN", error) &&
                        check_owner(database, error) && check_length(database, error)));
}

static bool open_or_create(Database *database, const Path *path, Error *error) {
    bool filled = false;
    return find_file(database, path, &filled, error) &&
           open_file(database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, PATIENCE_MS, error) &&
           (!filled || check_header(database, error)) && check_owner(database, error) &&
           database_run(database, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA",
                        error);
}

bool database_open_to_write(Database *database, const Path *path, Error *error) {
    // Another program may change the file before the lock is ours, so look again.
    return open_or_create(database, path, error) &&
           database_run(database, "BEGIN IMMEDIATE", error) && check_owner(database, error) &&
           schema_migrate(database, SCHEMA_VERSION, error);
}

bool database_open_to_salvage(Database *database, const Path *path) {
    Error ignored;
    bool filled = false;
    if (!find_file(database, path, &filled, &ignored) || !filled) {
        return false;
    }
    database->version = SCHEMA_VERSION;
    // With a writable schema, SQLite puts up with a short file and with tables that make no sense.
    return open_file(database, SQLITE_OPEN_READONLY, PATIENCE_MS, &ignored) &&
           database_run(database, "PRAGMA writable_schema = ON", &ignored);
}

static bool copy_pages(Database *from, Database *to, Error *error) {
    sqlite3_backup *backup = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    if (!backup) {
        return fail(to, error);
    }
    sqlite3_backup_step(backup, -1);
    return sqlite3_backup_finish(backup) == SQLITE_OK || fail(to, error);
}

bool database_copy(const Path *from_path, const Path *to_path, Error *error) {
    Database from;
    Database to = {0};
    const bool copied = database_open_to_read(&from, from_path, PATIENCE_MS, error) &&
                        (from.version > 0 || refuse(&from, FAULT_OTHER, strerror(ENOENT), error)) &&
                        open_or_create(&to, to_path, error) && copy_pages(&from, &to, error);
    database_close(&to);
    database_close(&from);
    return copied;
}

void database_close(Database *database) {
    sqlite3_close(database->handle);
    database->handle = NULL;
}
