// What ships with the game, for a reader whose file refers to others.
#pragma once

#include "content/game_data.h"

const GameData *game_data(void);
