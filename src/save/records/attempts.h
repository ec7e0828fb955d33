// The Daily's attempts in the records. A profile's day belongs to the first attempt that it saved
// for it.
#pragma once

#include "database.h"
#include "save/records.h"

// An attempt that is there already keeps its day and its turn.
bool attempts_claim(Database *database, int64_t profile, DailyAttempt attempt, Error *error);

bool attempts_is_first(Database *database, int64_t run_id, bool *first, Error *error);

// The caller frees the days, even on failure.
bool attempts_read(Database *database, int64_t profile, DailyDays *daily, Error *error);
