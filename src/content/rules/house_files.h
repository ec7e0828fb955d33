// Finds the rules files in a folder, without opening any.
#pragma once

#include "content/house_shelf.h"

typedef struct {
    char text[256];
} FileName;

typedef struct {
    Path folder;
    int count;
    FileName names[HOUSE_SHELF_MAX]; // the first in order, whatever order the disk gives
    int left_out;
} HouseFiles;

// A folder that is missing, or a player with no home, has no files, and that is no failure.
bool house_files_shipped(HouseFiles *files, const char *asset_folder, Error *error);
bool house_files_players(HouseFiles *files, const char *data_folder, Error *error);

// Whether a file of that name would be listed.
bool house_files_would_list(const char *name);
