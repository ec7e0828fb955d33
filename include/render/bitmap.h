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

// Two drawings together, opaque and filling a viewport. It is made a band of rows at a time.
typedef struct {
    Viewport viewport;
    int rows_done;
    SDL_Surface *surface; // the draft's own until it is finished
} BackdropDraft;

// Returns false while rows are left. Otherwise `finished` is the result, or has no surface if it
// failed, and the draft starts afresh.
bool backdrop_add_band(BackdropDraft *draft, const Svg *under, const Svg *over, int pixels,
                       Bitmap *finished);

// Trims the clear margins, which cost as much to draw as the rest. Frees the surface it is given.
Bitmap bitmap_trimmed(Bitmap bitmap);
