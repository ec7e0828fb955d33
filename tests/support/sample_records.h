// Runs to save, and the records in the scratch folder. Anything that goes wrong fails the test.
#pragma once

#include "store/records.h"

// A run of Classic on Normal by CAT.
RecordChange sample_run(int64_t run_id, int64_t score);

RecordChange sample_naming(int64_t run_id, Initials name);

// The start and the end of an attempt at a Daily.
RecordChange sample_claim(int64_t run_id, int day);
RecordChange sample_daily(int64_t run_id, int day, int64_t score);

void save(RecordChange change);

// The caller frees them.
Records saved_records(void);

// The table of Classic on Normal.
ScoreTable normal_table(const Records *records);
ScoreTable saved_table(void);

// 0 if the run is not saved.
int saved_place(int64_t run_id);
