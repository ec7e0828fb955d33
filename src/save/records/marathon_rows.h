// The Marathons in the records. Each has a row of its own, so that one begun in another copy of the
// game cannot cost this one its night, but only a difficulty's latest can be resumed.
#pragma once

#include "database.h"
#include "save/records.h"

// Does nothing unless the Marathon is new, or is waiting at that night.
bool marathon_rows_begin(Database *database, const Marathon *marathon, Error *error);

// `counted` is whether this was the try that began the night, and had not been counted before.
bool marathon_rows_advance(Database *database, const Marathon *marathon, bool *counted,
                           Error *error);

bool marathon_rows_read(Database *database, Progress *progress, Error *error);
