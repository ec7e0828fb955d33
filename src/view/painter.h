// Collects a frame's strokes and paints them. A graphics card is simply given them all. SDL's
// software renderer keeps its last frame, and is given only what changed and can be seen.
#pragma once

#include "damage.h"
#include "room.h"
#include "shortage.h"

// What a surface was like when a frame was left on it. SDL may replace a window's surface, or
// resize or wipe it in place, so its address says nothing.
typedef struct {
    int width;
    int height;
    uint64_t fingerprint; // of where its pixels are, their format, and a sample of them
} LastFrame;

typedef struct Painter {
    SDL_Renderer *renderer;
    SDL_Surface *surface; // that the renderer draws this frame on; NULL with a graphics card
    LastFrame last_frame;
    Strokes strokes;
    Damage *damage;
    uint64_t decals_made;
    FrameWork work;
    Shortage shortage;
} Painter;

void painter_begin(Painter *painter, SDL_Renderer *renderer, SDL_Surface *surface);
void painter_end(Painter *painter);
void painter_free(Painter *painter);

// A decal of a surface with 32-bit pixels, or NULL, which is noted as a shortage. The caller is
// its first user.
Decal *painter_decal_of(Painter *painter, SDL_Surface *surface);

// The same, for the software renderer only, with its pixels and patches still to be filled in.
Decal *painter_clear_decal(Painter *painter, Uint32 format, int width, int height, Spare spare);
