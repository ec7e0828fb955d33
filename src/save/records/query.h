// SQL on an open file of records, with failures sorted by what can be done about them.
#pragma once

#include "base/files.h"

#include <sqlite3.h>

typedef enum {
    FAULT_OTHER,
    FAULT_REFUSED, // a query was, which damage can cause but does not prove: see database_check
    FAULT_DAMAGED,
    FAULT_NOT_OURS, // another program's, or a newer release's
    FAULT_LOCKED,
} Fault;

typedef struct {
    sqlite3 *handle;
    Path path;
    int version; // of the schema, or 0 for a missing or empty file; writing brings it up to date
    Fault fault; // the kind of the latest failure
} Database;

// These three note the kind of failure, and always return false. The second reports SQLite's
// latest.
bool database_refuse(Database *database, Fault fault, const char *reason, Error *error);
bool database_fail(Database *database, Error *error);
bool database_call_damaged(Database *database, Error *error);

// Never 0.
int64_t database_random_id(void);

// Rolls back whatever was not committed.
void database_close(Database *database);

bool database_run(Database *database, const char *sql, Error *error);

// Gives 0 if there is no row.
bool database_ask(Database *database, const char *sql, int64_t *number, Error *error);

// NULL on failure.
sqlite3_stmt *database_prepare(Database *database, const char *sql, Error *error);

// The same two for one statement, with `numbers` bound to its first parameters.
bool database_run_with(Database *database, const char *sql, const int64_t *numbers, int count,
                       Error *error);
sqlite3_stmt *database_prepare_with(Database *database, const char *sql, const int64_t *numbers,
                                    int count, Error *error);

// As database_run_with, with `text` bound to the parameter after the numbers.
bool database_run_with_text(Database *database, const char *sql, const int64_t *numbers, int count,
                            const char *text, Error *error);

// Frees the statement, and reports the failure of its last step.
bool database_finish(Database *database, sqlite3_stmt *statement, Error *error);
