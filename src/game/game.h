// The game in a window: opens what the app needs, runs its frames, and closes it all again.
#pragma once

#include "options.h"
#include "screens/screens.h"

// `plan` is the run to open on, or NULL for the title.
bool game_play(const Options *options, const GameData *data, const char *asset_folder,
               const Plan *plan, Problem *problem);
