// One SQLite file of records, opened safely.
#pragma once

#include "base/files.h"

#include <sqlite3.h>

// How long to wait for another program's lock: when there is no other way, and when there is.
enum { PATIENCE_MS = 5000, GLANCE_MS = 20 };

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

// Each leaves a transaction open, and must be followed by database_close even if it fails. They
// find only the damage that shows in a file's header and length.
bool database_open_to_read(Database *database, const Path *path, int patience_ms, Error *error);
bool database_open_to_write(Database *database, const Path *path, Error *error);

// For reading a damaged file, in which any query may fail.
bool database_open_to_salvage(Database *database, const Path *path);

// Reads the whole file. Only this, a bad header or length, and SQLite's own word that the file is
// corrupt give FAULT_DAMAGED.
bool database_check(Database *database, Error *error);

// Always returns false.
bool database_call_damaged(Database *database, Error *error);

// In one transaction, over whatever records are there.
bool database_copy(const Path *from, const Path *to, Error *error);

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
