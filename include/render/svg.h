// An SVG file, which can be rasterised at any size. Each is rasterised alone, so its ids are its
// own. Safe on any thread.
#pragma once

#include "base/files.h"
#include "render/geometry.h"

typedef struct {
    File file;
    const char *shapes; // what the root element holds
    int shapes_length;
    Box view_box;
} Svg;

// Free it even on failure.
bool svg_load(Svg *svg, const char *folder, const char *name, Error *error);
void svg_free(Svg *svg);

// The rest of svg_load, once `file` has been read.
bool svg_find_shapes(Svg *svg, Error *error);

// The pixels within `area`, with `origin` at pixel 0, 0 and `density` pixels to each of the
// drawing's units. Returns NULL with SDL's error set.
SDL_Surface *svg_rasterise(const Svg *svg, Point origin, float density, SDL_Rect area);

// A whole file as a square, `side` pixels across. The caller frees it.
SDL_Surface *svg_load_icon(const char *folder, const char *name, int side, Error *error);
