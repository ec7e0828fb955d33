// Runs to save, and the records in the scratch folder. Anything that goes wrong fails the test.
#pragma once

#include "store/records.h"

// A run of Classic on Normal by CAT.
RecordChange sample_run(int64_t run_id, int64_t score);

RecordChange sample_naming(int64_t run_id, Initials name);

void save(RecordChange change);

// The table of Classic on Normal.
ScoreTable normal_table(const Records *records);
ScoreTable saved_table(void);

// 0 if the run is not saved.
int saved_place(int64_t run_id);
