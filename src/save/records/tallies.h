// The drill's tallies in the records: one running total for each attribute, in which old calls
// fade.
#pragma once

#include "database.h"
#include "save/records.h"

// A run that has been added before changes nothing.
bool tallies_add(Database *database, int64_t profile, const RunTally *run, Error *error);

bool tallies_read(Database *database, int64_t profile, DrillTally *tally, Error *error);
