// One gamepad. Joysticks that SDL has no mapping for are never opened.
#pragma once

#include "platform/input.h"

enum { LEVERS = 4 }; // two sticks and two triggers

typedef struct Pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool leaning[PAD_CONTROL_END]; // a stick on a diagonal leans two ways
    int pushed[LEVERS];            // the one of them that counted as a press, or UNBOUND
    struct Pad *next;
} Pad;

// The change that one event made. Either may be UNBOUND.
typedef struct {
    int pressed;
    int released;
} PadChange;

PadChange pad_read(Pad *pad, const SDL_Event *event);
Device pad_device(const Pad *pad);
void pad_rumble(const Pad *pad, Rumble rumble);
