// Paints a draw list without a graphics card. The surface keeps its last frame, and so only what
// changed and can be seen is painted.
#pragma once

#include "damage.h"

// SDL may replace a window's surface, or resize or wipe it in place, so its address says nothing.
// Zeroed, there is no frame to build on.
typedef struct {
    uint64_t fingerprint; // of the surface's size, memory and format, and a sample of its pixels
    Damage *damage;
    SDL_Surface *stand_in; // painted instead, for a window with unusual pixels
} LastFrame;

void repaint(Target *target, const DrawList *list, LastFrame *last);
void last_frame_free(LastFrame *last);
