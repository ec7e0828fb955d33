// The house rules on offer: the *.ini and *.txt files in the assets' rules/house, and those in the
// player's rules/, beside records.db. A `data_folder` of "" means that the player has no home.
#pragma once

#include "content/house_rules.h"

enum { HOUSE_SHELF_MAX = 200 }; // files from each of the two folders

typedef struct {
    Path path;
    char file_name[128]; // safe to show
    bool shipped;
    bool loaded;
    HouseRules house; // only its title unless `loaded`
    HouseFault fault; // unless `loaded`
} HouseEntry;

// Zeroed, it is empty.
typedef struct {
    int count;
    HouseEntry *entries; // the shipped ones first, and each lot in the order of their file names
    int left_out;        // files that sort after a folder's limit
    Error trouble;       // why a folder that is there could not be listed; empty if all could
} HouseShelf;

// Never fails: a bad file is an entry with a fault. Files that do not name a base get Classic on
// Normal. Free the shelf afterwards.
void house_shelf_read(HouseShelf *shelf, const GameData *data, const char *asset_folder,
                      const char *data_folder);
void house_shelf_free(HouseShelf *shelf);

// Where the player's files go. It may not exist yet.
bool house_shelf_folder(Path *folder, const char *data_folder, Error *error);

// Copies a file into the player's folder, under a name that is free, unless the shelf has one with
// the same bytes. Either way `kept` is the path that the shelf gives it. Mistakes in the file are
// no bar, but it must be text that can be read, and no larger than a rules file can be. The error
// is safe to show.
bool house_shelf_take(const char *path, const char *asset_folder, const char *data_folder,
                      Path *kept, Error *error);

// The same for rules that are in no file yet. The document's name is the one that it should have.
bool house_shelf_add(Document rules, const char *asset_folder, const char *data_folder, Path *kept,
                     Error *error);
