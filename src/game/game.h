// The game in a window: opens what the app needs, runs its frames, and closes it all again.
#pragma once

#include "options.h"
#include "screens/screens.h"

// The options' task decides the first screen. Only TASK_RUN reads the plan.
bool game_play(const Options *options, const GameData *data, const char *asset_folder, Plan plan,
               Problem *problem);
