// Turns SDL's events into Inputs, from the keyboard, the mouse and any pad that comes or goes.
#pragma once

#include "platform/sides.h"
#include "save/settings.h"

typedef struct Controls Controls;

// Borrows both, and follows any change to them. If pads cannot
// be started the keyboard still works.
Controls *controls_open(const ControlSettings *settings, const Sides *sides);
void controls_close(Controls *controls);

// Returns false once nothing more has happened. `now` is in nanoseconds.
bool controls_next(Controls *controls, int64_t now, Input *input);

// The one last used.
Device controls_device(const Controls *controls);

void controls_set_typing(Controls *controls, Typing typing);

// Shakes that side's pad. With no sides it is the pad that was last used, unless the keyboard or
// the mouse has been used since.
void controls_rumble(Controls *controls, int player, Rumble rumble);

// Reads a gamecontrollerdb.txt, which need not exist. It wins over files added before it, and
// SDL_GAMECONTROLLERCONFIG wins over all. A bad line is an error, but the good ones still count.
bool controls_add_mappings(Controls *controls, const char *path, Error *error);
