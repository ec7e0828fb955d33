// Finds the folder of files that ship with the game. It is $VELVET_PAWS_ASSETS if that is set, and
// otherwise the first of these to hold them, from the folder that the program is really in:
//
//     assets                  a build folder, or an unpacked zip
//     ../share/velvet-paws    an installed tree, wherever it has been moved
#pragma once

#include "base/files.h"

// An error lists the places searched.
bool asset_folder_find(const char *program_folder, Path *found, Error *error);

// If the error is that the folder found lacks a file, adds the places searched.
void asset_folder_explain(const char *program_folder, Error *error);
