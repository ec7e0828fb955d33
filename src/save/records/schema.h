// The tables of the records, and the steps that bring an earlier release's up to date.
#pragma once

#include "query.h"

enum {
    SCHEMA_FIRST_VERSION = 4, // that a release had
    SCHEMA_VERSION = 5,
    APPLICATION_ID = 0x50415753, // "PAWS", in the file's header
};

// Sets `has_residencies`. Their tables came late to version 5, so a sound file of it may have none.
bool schema_look_for_residencies(Database *database, Error *error);

// Inside a transaction. An empty file has version 0.
bool schema_upgrade(Database *database, Error *error);

// Whether the file has all that its version should. Noise can rename a column and leave SQLite
// content.
bool schema_check(Database *database, Error *error);
