// SVG files as sprites, rasterised at the viewport's own size so that they are copied pixel for
// pixel. A worker thread makes them all, again whenever that size changes, and starts with those
// that a frame has asked for; until then the old ones are stretched. One that cannot be had at full
// size is made smaller, and stretched too.
#pragma once

#include "render/renderer.h"

typedef struct Images Images;
typedef int Image; // they count from 0 in the order of images_add

enum { IMAGE_NAME_SIZE = 96 };

// Its files are read afresh each time, since keeping all their text would take megabytes.
typedef struct {
    char file[IMAGE_NAME_SIZE];  // in the asset folder
    char under[IMAGE_NAME_SIZE]; // empty, or a file to go under it: the two then fill the viewport
    float scale;
    Point anchor;   // in the file's own units
    bool on_demand; // it is not made until a frame asks for it
} ImageSource;

Images *images_open(const char *asset_folder);
void images_close(Images *images);

// Checks the files, so that a bad one is named at launch. All are added before the first frame.
bool images_add(Images *images, const ImageSource *source, Error *error);

// Frees the image. It is then made again, at once or on demand.
void images_reset(Images *images, Image image, bool on_demand);

// Orders them all again, or only those that were made smaller or not at all.
void images_remake(Images *images, bool only_failed);

// Turns what is finished into sprites. Fails if a file turned out to have no shapes.
bool images_begin_frame(Images *images, Renderer *renderer, Error *error);

// Chooses the size of the sprites that follow. Each of a frame's first three sizes has sprites of
// its own, and any more stretch the third's.
void images_use_viewport(Images *images, Viewport viewport);

Sprite images_sprite(Images *images, Image image);

// Apart from those on demand.
bool images_complete(const Images *images);

// Whether this frame has asked for one in vain.
bool images_missed(const Images *images);

// Blocks until the worker is done.
void images_wait(Images *images);
