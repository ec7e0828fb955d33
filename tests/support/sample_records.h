// Runs to save, and the records in the scratch folder. Anything that goes wrong fails the test.
#pragma once

#include "base/files.h"
#include "save/records.h"

#include <sqlite3.h>

// A run of Classic on Normal by CAT.
RecordChange sample_run(int64_t run_id, int64_t score);

RecordChange sample_naming(int64_t run_id, Initials name);

// The start and the end of an attempt at a Daily.
RecordChange sample_claim(int64_t run_id, int day);
RecordChange sample_daily(int64_t run_id, int day, int64_t score);

// As records_save, for a test to which a replay or a backup that is missing is no failure.
bool records_write(const char *folder, const RecordChange *changes, int count, Error *error);

void save(RecordChange change);

// Returns the messages, with its sentences joined.
Error repair_records(void);

// The caller frees them.
Records saved_records(void);

// The table of Classic on Normal.
ScoreTable normal_table(const Records *records);
ScoreTable saved_table(void);

// 0 if the run is not saved.
int saved_place(int64_t run_id);

bool scratch_holds(const char *name, const File *contents);

// As another program would, on a file in the scratch folder. The caller closes the handle.
sqlite3 *open_and_run(const char *name, const char *sql);
void run_sql(const char *name, const char *sql);
