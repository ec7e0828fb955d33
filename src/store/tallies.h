// The drill's tallies in the records: one running total for each attribute, in which old calls
// fade.
#pragma once

#include "database.h"
#include "store/records.h"

// A run that has been added before changes nothing.
bool tallies_add(Database *database, const RunTally *run, Problem *problem);

bool tallies_read(Database *database, DrillTally *tally, Problem *problem);
