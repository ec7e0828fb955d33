// Opens records.db safely, and keeps its schema.
#pragma once

#include "store/files.h"

#include <sqlite3.h>

#define RECORDS_FILE_NAME "records.db"

typedef struct {
    sqlite3 *handle; // NULL after opening to read when there are no records yet
    Path path;
    int version; // of the schema; opening to write brings it up to date, and opening to read does
                 // not
} Database;

// Each leaves a transaction open, and must be followed by database_close even if it fails.
bool database_open_to_read(Database *database, const char *folder, Problem *problem);
bool database_open_to_write(Database *database, const char *folder, Problem *problem);

// Rolls back whatever was not committed.
void database_close(Database *database);

bool database_run(Database *database, const char *sql, Problem *problem);

// NULL on failure.
sqlite3_stmt *database_prepare(Database *database, const char *sql, Problem *problem);

// The same two for one statement, with `numbers` bound to its first parameters.
bool database_run_with(Database *database, const char *sql, const int64_t *numbers, int count,
                       Problem *problem);
sqlite3_stmt *database_prepare_with(Database *database, const char *sql, const int64_t *numbers,
                                    int count, Problem *problem);

// As database_run_with, with `text` bound to the parameter after the numbers.
bool database_run_with_text(Database *database, const char *sql, const int64_t *numbers, int count,
                            const char *text, Problem *problem);

// Frees the statement, and reports the failure of its last step.
bool database_finish(Database *database, sqlite3_stmt *statement, Problem *problem);
