// Cuts a picture into rectangles by what it takes to draw them. SDL's software renderer spends
// nearly as long on a clear or solid pixel as on one that needs blending, so the clear are left out
// and the solid are set apart to be copied.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Rect area;
    bool solid;
} Patch;

// They never overlap, and are in the order of their top edges. Free the items.
typedef struct {
    Patch *items;
    int count;
} Patches;

// The surface has 32 bits a pixel, with any alpha at the top. Safe on any thread.
Patches patches_cut(const SDL_Surface *surface);
