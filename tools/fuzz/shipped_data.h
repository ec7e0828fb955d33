// What ships with the game, for a reader whose file refers to others. It is not in fuzz.h because
// the rules and the sound each have a type called Section.
#pragma once

#include "content/game_data.h"

const GameData *game_data(void);
