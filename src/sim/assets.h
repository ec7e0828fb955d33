// Finds the game's data where the game does, but without SDL to say where the program lives.
#pragma once

#include "base/files.h"

// `program` is argv[0], which is used on systems that cannot say.
bool assets_find(const char *program, Path *folder, Error *error);

// See asset_folder_explain.
void assets_explain(const char *program, Error *error);
