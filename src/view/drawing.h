// An SVG file, which can be rasterised at any size. Each is rasterised alone, so its ids are its
// own. Safe on any thread.
#pragma once

#include "platform/assets.h"
#include "view/geometry.h"

typedef struct {
    Asset file;
    const char *shapes; // what the root element holds
    int shapes_length;
    Box view_box;
} Drawing;

// Free the drawing even on failure.
bool drawing_load(Drawing *drawing, const char *folder, const char *name, Error *error);
void drawing_free(Drawing *drawing);

// The pixels within `area`, with `origin` at pixel 0, 0 and `density` pixels to each of the
// drawing's units. Returns NULL with SDL's error set.
SDL_Surface *drawing_rasterise(const Drawing *drawing, Point origin, float density, SDL_Rect area);
