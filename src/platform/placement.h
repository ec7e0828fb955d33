// Where the window goes on the desktop.
#pragma once

#include "platform/window.h"

// The wanted size, cut down to its display's, and the wanted place, moved wholly on to that
// display. With no place, or one that no display shows, it is centred on `usual_display`.
SDL_Rect placement_of(const DisplaySettings *wanted, int usual_display);
