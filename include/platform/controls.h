// Turns SDL's events into Inputs, from the keyboard, the mouse and any pad that comes or goes.
#pragma once

#include "platform/input.h"
#include "save/settings.h"

typedef struct Controls Controls;

// Borrows the settings, and follows any change to them. NULL when memory runs out. If pads cannot
// be started the keyboard still works.
Controls *controls_open(const ControlSettings *settings);
void controls_close(Controls *controls);

// Returns false once nothing more has happened. `now` is in nanoseconds.
bool controls_next(Controls *controls, int64_t now, Input *input);

// The one last used.
Device controls_device(const Controls *controls);

// While a screen takes letters, they follow Shift, AltGr, Num Lock and dead keys.
void controls_set_typing(Controls *controls, bool typing);

// Shakes the pad that was last used, unless the keyboard or the mouse has been used since.
void controls_rumble(Controls *controls, Rumble rumble);

// Reads a gamecontrollerdb.txt, which need not exist. It wins over files added before it, and
// SDL_GAMECONTROLLERCONFIG wins over all. A bad line is an error, but the good ones still count.
bool controls_add_mappings(Controls *controls, const char *path, Error *error);
