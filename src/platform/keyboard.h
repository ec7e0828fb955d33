// Keys are bound by position, so that they sit in the same place on every layout.
#pragma once

#include "platform/input.h"

// Returns false for a key that is not the game's to take.
bool keyboard_read(const Bindings *bindings, const SDL_KeyboardEvent *key, Input *input);
