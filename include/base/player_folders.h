// Where the game keeps a player's files. A folder may not exist yet, and its path is empty when the
// player has no home.
#pragma once

#include "base/files.h"

#define HOUSE_FOLDER_NAME "rules"
#define SHARED_FOLDER_NAME "shared"
#define SETTINGS_FILE_NAME "settings.ini"
#define PAD_MAPPINGS_FILE_NAME "gamecontrollerdb.txt"

Path folder_for_data(void); // records, replays and house rules
Path folder_for_settings(void);
