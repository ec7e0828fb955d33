// The Daily's attempts in the records. A profile's day belongs to the first attempt that it saved
// for it.
#pragma once

#include "database.h"
#include "save/records.h"

// An attempt that is there already keeps its day and its turn.
bool attempts_claim(Database *database, int64_t profile, DailyAttempt attempt, Error *error);

// Its parameters are the run's id and its squares, which only grow.
#define MARK_ATTEMPT                                                                               \
    "UPDATE attempts SET squares = ?2 WHERE run_id = ?1 AND length(?2) >= length(squares)"

bool attempts_mark(Database *database, int64_t run_id, const Squares *squares, Error *error);
bool attempts_is_first(Database *database, int64_t run_id, bool *first, Error *error);

// `daily` has one for each series. The caller frees the days, even on failure.
bool attempts_read(Database *database, int64_t profile, DailyDays *daily, Error *error);
