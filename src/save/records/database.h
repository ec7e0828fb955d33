// One SQLite file of records, opened safely.
#pragma once

#include "query.h"

#define DATABASE_SIGNATURE "SQLite format 3" // with its zero byte

// How long to wait for another program's lock: when there is no other way, and when there is.
enum { PATIENCE_MS = 5000, GLANCE_MS = 20 };

// Each leaves a transaction open, and must be followed by database_close even if it fails. They
// find only the damage that shows in a file's header and length.
bool database_open_to_read(Database *database, const Path *path, int patience_ms, Error *error);
bool database_open_to_write(Database *database, const Path *path, Error *error);

// For reading a damaged file, in which any query may fail.
bool database_open_to_salvage(Database *database, const Path *path);

// Reads the whole file. Only this, a bad header or length, and SQLite's own word that the file is
// corrupt give FAULT_DAMAGED.
bool database_check(Database *database, Error *error);

// Both in one transaction, over whatever records are there.
bool database_copy_pages(Database *from, Database *to, Error *error);
bool database_copy(const Path *from, const Path *to, Error *error);
