// A Marathon's way from night to night, and the changes that save it. Its player keeps a Marathon:
// a new one, or a copy of the records' to resume. To the records it has ended for as long as a
// night is in play, so that killing the game cannot buy a second try.
#pragma once

#include "save/records.h"

Marathon marathon_start(Difficulty difficulty, int64_t run_id);

// The change must be on the disk before the night is shown. `try_id` is random, and tells this try
// from one by another copy of the game: only the first to be saved counts.
RecordChange marathon_begin_night(Marathon *marathon, int64_t try_id);

// Adds a night that has ended, however it did, and that opened with the Marathon's score. Set
// `assisted` first. Of `record` it needs the table, the replay, the seed and the
// entry's name and finished_at, and fills in the rest from the totals.
RecordChange marathon_end_night(Marathon *marathon, const RunState *night, FinishedRun record);
