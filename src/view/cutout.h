// Pixels on their way to becoming a Sprite. They can be made on any thread.
#pragma once

#include "painter.h"

typedef struct {
    SDL_Surface *surface; // NULL when there is nothing to see
    SDL_Point corner;     // from the anchor
    float density;
} Cutout;

// Trims the clear margins, which cost as much to draw as the rest. Frees the surface it is given.
Cutout cutout_trimmed(Cutout cutout);

// Main thread only. Frees the surface.
Sprite cutout_to_sprite(Cutout cutout, Painter *painter);

void sprite_free(Sprite *sprite);
