// Finds the folder of files that ship with the game.
#pragma once

#include "store/files.h"

// Looks in $VELVET_PAWS_ASSETS if that is set, and otherwise beside the program. A problem lists
// the places searched.
bool asset_folder_find(const char *program_folder, Path *found, Problem *problem);
