#include "database.h"

#include "base/system.h"
#include "schema.h"

#include <errno.h>
#include <string.h>

static bool refuse_newer(Database *database, Error *error) {
    return database_refuse(database, FAULT_NOT_OURS, "made by a newer release of the game", error);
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
    uint8_t header[100] = {0};
    sqlite3_file *file = NULL;
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    const int result = file->pMethods->xRead(file, header, sizeof header, 0);
    if (result == SQLITE_IOERR_READ) {
        return database_refuse(database, FAULT_OTHER, sqlite3_errstr(result), error);
    }
    if (memcmp(header, DATABASE_SIGNATURE, sizeof DATABASE_SIGNATURE) != 0) {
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
                database_refuse(database, FAULT_NOT_OURS, "made before the game's first release",
                                error)) &&
               (version <= SCHEMA_VERSION || refuse_newer(database, error));
    }
    return database_ask(database, "SELECT count(*) FROM sqlite_master", &tables, error) &&
           ((application == 0 && version == 0 && tables == 0) ||
            database_refuse(database, FAULT_NOT_OURS, "not this game's records", error));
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
        return errno == ENOENT || database_refuse(database, FAULT_OTHER, strerror(errno), error);
    }
    *filled = facts.size > 0;
    return facts.ordinary || database_refuse(database, FAULT_OTHER, "not an ordinary file", error);
}

static bool open_file(Database *database, int flags, int patience_ms, Error *error) {
    if (sqlite3_open_v2(database->path.text, &database->handle, flags, NULL) != SQLITE_OK) {
        return database_fail(database, error);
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
           database_run(database,
                        "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; "
                        "PRAGMA secure_delete = ON",
                        error);
}

bool database_open_to_write(Database *database, const Path *path, Error *error) {
    // Another program may change the file before the lock is ours, so look again.
    return open_or_create(database, path, error) &&
           database_run(database, "BEGIN IMMEDIATE", error) && check_owner(database, error) &&
           schema_upgrade(database, error);
}

bool database_open_to_salvage(Database *database, const Path *path) {
    Error ignored;
    bool filled = false;
    if (!find_file(database, path, &filled, &ignored) || !filled) {
        return false;
    }
    // With a writable schema, SQLite puts up with a short file and with tables that make no sense.
    if (!open_file(database, SQLITE_OPEN_READONLY, PATIENCE_MS, &ignored) ||
        !database_run(database, "PRAGMA writable_schema = ON", &ignored)) {
        return false;
    }
    database->version = schema_guess_version(database);
    schema_read_as_today(database, &ignored);
    return true;
}

bool database_copy_pages(Database *from, Database *to, Error *error) {
    sqlite3_backup *backup = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    if (!backup) {
        return database_fail(to, error);
    }
    sqlite3_backup_step(backup, -1);
    return sqlite3_backup_finish(backup) == SQLITE_OK || database_fail(to, error);
}

bool database_copy(const Path *from_path, const Path *to_path, Error *error) {
    Database from;
    Database to = {0};
    const bool copied =
        database_open_to_read(&from, from_path, PATIENCE_MS, error) &&
        (from.version > 0 || database_refuse(&from, FAULT_OTHER, strerror(ENOENT), error)) &&
        open_or_create(&to, to_path, error) && database_copy_pages(&from, &to, error);
    database_close(&to);
    database_close(&from);
    return copied;
}
