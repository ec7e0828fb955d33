// Paints a draw list with SDL's software renderer, which keeps its last frame, and so is given only
// what changed and can be seen.
#pragma once

#include "damage.h"

// SDL may replace a window's surface, or resize or wipe it in place, so its address says nothing.
// Zeroed, there is no frame to build on.
typedef struct {
    uint64_t fingerprint; // of the surface's size, memory and format, and a sample of its pixels
    Damage *damage;
} LastFrame;

void repaint(Target *target, const DrawList *list, LastFrame *last);
