// Where the records keep replays: in replays/ beside records.db. There is one for each entry of a
// top ten, cleared or not, one for the best run of the latest Daily, and one for the last run
// played. A file can be missing all the same, as for a run from a release that kept none.
#pragma once

#include "base/files.h"

// `folder` is that of the records. Both fail if it is "", and neither looks at the disk.
bool kept_replay_path(Path *path, const char *folder, int64_t run_id, Error *error);
bool kept_replay_last_path(Path *path, const char *folder, Error *error);
