// Runs the game's frames in real time.
#pragma once

#include "game.h"

// Returns once the player has quit, or the process has been asked to end.
bool pacing_run(Game *game, Error *error);
