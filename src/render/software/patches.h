// A picture cut into rectangles, as without a graphics card each pixel that is read has its price.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// In order of their tops. None overlap.
typedef struct {
    SDL_Rect *items;
    int count;
    int capacity;
} Areas;

typedef struct {
    Areas inked; // all the rest is clear, and is not painted
    Areas solid; // they hide what lies under them
    bool opaque; // all over, so that it can be copied
} Patches;

// The surface has 32-bit pixels, with any alpha in the top byte.
Patches patches_cut(const SDL_Surface *surface);

void patches_free(Patches *patches);
