// The folder shared/, beside records.db, where replays and pictures are saved for friends, and
// where a friend's replay can be put. The game never removes anything from it.
#pragma once

#include "base/files.h"

enum { SHARED_REPLAYS_MAX = 6 };

typedef struct {
    int count;
    struct {
        Path path;
        int64_t changed_at;
    } items[SHARED_REPLAYS_MAX]; // the latest first
} SharedReplays;

// It fails if `data_folder` is "", and does not look at the disk.
bool shared_folder(Path *folder, const char *data_folder, Error *error);

// As file_add.
bool shared_folder_add(const char *data_folder, const char *stem, const char *extension,
                       Document contents, Path *added, Error *error);

// By their extension alone.
SharedReplays shared_folder_replays(const char *data_folder);
