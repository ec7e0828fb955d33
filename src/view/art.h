// The cache of rasterised art. Each print is one drawing at one size. A worker thread makes them
// all, again whenever the window changes size, and starts with those that a frame has asked for;
// until then the old ones are stretched. One that cannot be had at full size is made smaller, and
// stretched too.
#pragma once

#include "painter.h"

typedef struct Art Art;
typedef int Print; // they count from 0 in the order of art_add

typedef struct {
    const char *file;     // under art/, without ".svg"
    const char *backdrop; // NULL, or a file to go under it: the print then fills the window
    float scale;
    Point anchor;   // in the drawing's own units
    bool on_demand; // it is large and seldom seen, so it is not made until a frame asks for it
} PrintOrder;

Art *art_open(const char *asset_folder, Error *error);
void art_close(Art *art);

// All prints are added before the first art_frame.
bool art_add(Art *art, PrintOrder order, Print *print, Error *error);

// Checks an order's files, so that a bad one is named at launch and not at an art_replace.
bool art_read(Art *art, PrintOrder order, Error *error);

// The print is missing until it has been made again.
void art_replace(Art *art, Print print, PrintOrder order);

void art_frame(Art *art, Framing framing);

// Orders at full size the prints that were made smaller, or not at all.
void art_try_again(Art *art);

// Turns finished prints into textures. Fails if a file turned out to have no shapes.
bool art_collect(Art *art, Painter *painter, Error *error);

Sprite art_sprite(Art *art, Print print);

// Apart from prints on demand.
bool art_complete(const Art *art);

// Whether a print was asked for in vain since art_collect.
bool art_missed(const Art *art);

void art_wait(Art *art);
