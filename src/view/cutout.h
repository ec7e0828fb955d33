// Pixels on their way to becoming a Sprite. They can be made on any thread.
#pragma once

#include "drawing.h"
#include "painter.h"

typedef struct {
    SDL_Surface *surface; // NULL when there is nothing to see
    SDL_Point corner;     // from the anchor
    float density;
    bool blank; // it has no surface because it has no ink. For any other cause, see SDL_GetError
} Cutout;

// Trimmed.
Cutout cutout_of_drawing(const Drawing *drawing, Point anchor, float scale, float density);

// The two together, opaque and filling the window.
Cutout cutout_of_backdrop(const Drawing *under, const Drawing *over, Framing framing);

// Trims the clear margins, which cost as much to draw as the rest. Frees the surface it is given.
Cutout cutout_trimmed(Cutout cutout);

// Main thread only. Frees the surface. A failure is noted as a shortage, and gives an empty sprite.
Sprite cutout_to_sprite(Cutout cutout, Painter *painter);

void sprite_free(Sprite *sprite);
