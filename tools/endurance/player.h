// Made-up runs, and what the trials do with a folder of records. A failure ends the program.
#pragma once

#include "base/files.h"
#include "save/records.h"

void insist(bool done, const Error *error);

RecordChange player_run(int64_t run_id, int64_t score);

// Saves a run with a replay, and returns whether the game would have reported it saved.
bool player_save(const char *folder, int64_t run_id, int64_t score);

// 0 if the records, which must open, lack the run.
int player_place(const char *folder, int64_t run_id);

// The caller removes it.
Path folder_make_temporary(void);
void folder_remove(const char *folder);

Path path_in(const char *folder, const char *name);
