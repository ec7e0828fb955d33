// The gamepads that are plugged in, however many, and what their buttons and sticks do. Joysticks
// that SDL has no mapping for are never opened.
#pragma once

#include "platform/input.h"

enum { LEVERS = 4 }; // two sticks and two triggers

typedef struct {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool leaning[PAD_CONTROL_END]; // a stick on a diagonal leans two ways
    int pushed[LEVERS];            // the one of them that counted as a press, or UNBOUND
} Pad;

// Starts zeroed.
typedef struct {
    Pad *items;
    int count;
} Pads;

// Opens each pad that is not open yet.
void pads_open_new(Pads *pads);

// NULL if it is not open. Good until a pad is opened or closed.
Pad *pads_find(const Pads *pads, SDL_JoystickID id);

void pads_close_one(Pads *pads, SDL_JoystickID id);
void pads_close_all(Pads *pads);

// The change that one event made. Either may be UNBOUND.
typedef struct {
    int pressed;
    int released;
} PadChange;

PadChange pad_read(Pad *pad, const SDL_Event *event);
Device pad_device(const Pad *pad);
void pad_rumble(const Pad *pad, Rumble rumble);
