// Memory for pictures, which may be refused, and for a frame's bookkeeping, which may not.
#pragma once

#include "base/common.h"

#include <SDL.h>
#include <stdlib.h>

// Megabytes that must be left. Art and baked sprites stop first, so that there is room for text.
typedef enum { SPARE_LITTLE = 2, SPARE_PLENTY = 8 } Spare;

// Pictures ask this first, and so never take the last of the memory. Without that, neither the
// bookkeeping nor FreeType, the SVG reader and the saving of a run could go on.
static inline bool has_headroom(int width, int height, Spare spare) {
    enum { MEGABYTE = 1 << 20 };
    static _Thread_local size_t since_trial; // small pictures share one
    const size_t bytes = (size_t)width * (size_t)height * 4;
    since_trial += bytes;
    if (since_trial >= MEGABYTE) {
        void *volatile trial = malloc(bytes + (size_t)spare * MEGABYTE);
        since_trial = trial ? 0 : MEGABYTE;
        free(trial);
    }
    return since_trial < MEGABYTE;
}

// Returns the array, moved if it had to grow to hold `count`. `capacity` is how many it can hold.
static inline void *array_grown(void *items, int *capacity, int count, size_t size) {
    if (count <= *capacity) {
        return items;
    }
    *capacity = count + count / 2 + 4;
    return reallocate(items, (size_t)*capacity * size);
}

// Clear, or with no alpha at all, which is copied and not blended. NULL if it would leave too
// little.
static inline SDL_Surface *surface_with_headroom(int width, int height, bool opaque) {
    if (!has_headroom(width, height, SPARE_PLENTY)) {
        SDL_OutOfMemory();
        return NULL;
    }
    return SDL_CreateRGBSurfaceWithFormat(
        0, width, height, 32, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888);
}
