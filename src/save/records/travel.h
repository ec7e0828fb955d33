// The records as they leave for another household, and as they arrive from one.
#pragma once

#include "namesakes.h"
#include "save/records.h"

// A copy in memory, in today's schema. Close it even on failure.
bool records_copy_out(const char *folder, Database *copy, Error *error);

// Checks the whole of `theirs`, and then adds all of it or none.
bool records_take_in(const char *folder, Database *theirs, Namesakes *namesakes, int *new_runs,
                     Upkeep *upkeep, Error *error);
