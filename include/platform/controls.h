// Turns SDL's events into Inputs, from the keyboard, the mouse and any pad that comes or goes.
#pragma once

#include "platform/input.h"

typedef struct Controls Controls;

// NULL when memory runs out. If pads cannot be started the keyboard still works.
Controls *controls_open(void);
void controls_close(Controls *controls);

// Returns false once nothing more has happened. `now` is in nanoseconds.
bool controls_next(Controls *controls, int64_t now, Input *input);

// The one last used.
Device controls_device(const Controls *controls);

// What the player's layout calls the letter key for a direction: "A" for left, or "Q" on AZERTY.
const char *controls_letter_key(Button direction);
