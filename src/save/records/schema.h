// The tables of the records, and the steps that bring an earlier release's up to date.
#pragma once

#include "query.h"

enum {
    SCHEMA_FIRST_VERSION = 4, // that a release had
    SCHEMA_VERSION = 5,
    APPLICATION_ID = 0x50415753, // "PAWS", in the file's header
};

// Lets a file that is open only to be read answer today's queries, without changing it.
bool schema_read_as_today(Database *database, Error *error);

// From its tables, for a file whose header may be damaged.
int schema_guess_version(Database *database);

// Inside a transaction. An empty file has version 0.
bool schema_upgrade(Database *database, Error *error);

// Whether the file has all that its version should. Noise can rename a column and leave SQLite
// content.
bool schema_check(Database *database, Error *error);
