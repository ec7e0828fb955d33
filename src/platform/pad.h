// One gamepad. Joysticks that SDL has no mapping for are never opened.
#pragma once

#include "platform/input.h"

typedef struct {
    SDL_GameController *controller; // NULL when this place is free
    SDL_JoystickID id;
    Buttons leaning; // the directions in which the stick is held: two on a diagonal
    Buttons pushed;  // the one of them that counted as a press, or 0
} Pad;

// The change that one event made.
typedef struct {
    Buttons pressed;
    Buttons released;
} PadChange;

PadChange pad_read(Pad *pad, const SDL_Event *event);
Device pad_device(const Pad *pad);
