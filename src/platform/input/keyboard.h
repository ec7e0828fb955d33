// Keys are bound by position, so that they sit in the same place on every layout.
#pragma once

#include "platform/input.h"

typedef struct {
    Typing wanted;
    bool typing; // letters come from the system's text, and not from the keys alone
} Keyboard;

void keyboard_set_typing(Keyboard *keyboard, Typing wanted);

// Takes SDL_KEYDOWN, SDL_TEXTINPUT and SDL_TEXTEDITING. Returns false if there is nothing in it for
// the game.
bool keyboard_read(Keyboard *keyboard, const Bindings *bindings, const SDL_Event *event,
                   Input *input);
