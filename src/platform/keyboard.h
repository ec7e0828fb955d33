// Keys are bound by position, so that they sit in the same place on every layout.
#pragma once

#include "platform/input.h"

// Returns false for a key that means nothing to the game.
bool keyboard_read(const SDL_KeyboardEvent *key, Input *input);
