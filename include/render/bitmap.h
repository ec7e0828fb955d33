// Pixels on their way to becoming a Sprite. They can be made on any thread.
#pragma once

#include "render/svg.h"

typedef struct {
    SDL_Surface *surface; // NULL when there is nothing to see
    SDL_Point corner;     // from the anchor
    float density;
    bool blank; // it has no surface because it has no ink. For any other cause, see SDL_GetError
} Bitmap;

// Trimmed.
Bitmap bitmap_of_svg(const Svg *svg, Point anchor, float scale, float density);

// The two together, opaque and filling the viewport.
Bitmap bitmap_of_backdrop(const Svg *under, const Svg *over, Viewport viewport);

// Trims the clear margins, which cost as much to draw as the rest. Frees the surface it is given.
Bitmap bitmap_trimmed(Bitmap bitmap);
