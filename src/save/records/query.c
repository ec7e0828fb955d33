#include "query.h"

#include "base/system.h"

#include <string.h>

bool database_refuse(Database *database, Fault fault, const char *reason, Error *error) {
    database->fault = fault;
    return error_set(error, "%s: %s", database->path.text, reason);
}

bool database_call_damaged(Database *database, Error *error) {
    return database_refuse(database, FAULT_DAMAGED, "the file is damaged", error);
}

bool database_fail(Database *database, Error *error) {
    const int code = system_errno_for(sqlite3_system_errno(database->handle));
    const char *message = sqlite3_errmsg(database->handle);
    switch (sqlite3_errcode(database->handle)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return database_call_damaged(database, error);
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
        return database_refuse(database, FAULT_REFUSED, message, error);
    case SQLITE_BUSY:
        return database_refuse(database, FAULT_LOCKED, "another program has the file locked",
                               error);
    case SQLITE_READONLY:
        return database_refuse(database, FAULT_OTHER, "the file or its folder is read-only", error);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return database_refuse(database, FAULT_OTHER, code ? strerror(code) : message, error);
    default:
        return database_refuse(database, FAULT_OTHER, message, error);
    }
}

bool database_run(Database *database, const char *sql, Error *error) {
    return sqlite3_exec(database->handle, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(database, error);
}

sqlite3_stmt *database_prepare(Database *database, const char *sql, Error *error) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL) != SQLITE_OK) {
        database_fail(database, error);
    }
    return statement;
}

bool database_finish(Database *database, sqlite3_stmt *statement, Error *error) {
    return sqlite3_finalize(statement) == SQLITE_OK || database_fail(database, error);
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

void database_close(Database *database) {
    sqlite3_close(database->handle);
    database->handle = NULL;
}
