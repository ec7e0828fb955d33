// Textures, and what is done when they cannot be made because they are too large or memory ran out.
// While such a shortage lasts frames make do with less, and now and then everything is tried again.
#pragma once

#include "headroom.h"
#include "render/renderer.h"
#include "software/patches.h"

#include <pixman.h>

// It lasts until the last of its users lets go.
struct Texture {
    int width;
    int height;
    SDL_Texture *sdl;    // with a graphics card; the next three are for when there is none
    SDL_Surface *pixels; // with their alpha multiplied in
    pixman_image_t *image;
    Patches patches;
    int users;
    uint64_t serial; // never used twice, as an address might be
};

// Zeroed, there is none.
typedef struct {
    bool pressing;      // something has failed since the last try
    int frames_between; // two tries; 0 once a try has gone well
    int frames_left;
    bool untold;
    Error cause; // of its first failure
} Shortage;

// What a frame is drawn on, and textures are made for.
typedef struct {
    SDL_Renderer *sdl;
    SDL_Surface *surface; // NULL with a graphics card
    uint64_t last_serial;
    FrameWork work;
    Shortage shortage;
} Target;

// Of a surface with 32-bit pixels, which it takes. NULL is noted as a shortage. The caller is its
// user.
Texture *texture_of(Target *target, SDL_Surface *surface);

// The same with no graphics card, clear, and with its patches still to be cut.
Texture *texture_blank(Target *target, int width, int height, bool opaque);

void texture_release(Texture *texture);

// The cause is SDL's last error.
void shortage_note(Shortage *shortage);

// Returns whether this is a frame to try again in.
bool shortage_next_frame(Shortage *shortage);
