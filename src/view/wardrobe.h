// The prints that cats are put together from: every layer, at each size that cats stand at.
#pragma once

#include "art.h"
#include "view/cat.h"

typedef enum { PART_TAIL, PART_BODY, PART_HEAD, PART_PAW, PART_COUNT } FurPart;

typedef struct {
    float scale;
    Print shadow;
    Print star[PART_COUNT];
    Print faces[FACE_COUNT];
    Print layers[ATTRIBUTES_MAX][PART_COUNT]; // all but fur have only the first
} Rack;

typedef struct Wardrobe Wardrobe;

Wardrobe *wardrobe_open(Art *art, const Catalogue *catalogue, Error *error);
void wardrobe_close(Wardrobe *wardrobe);

void wardrobe_use_star(const Wardrobe *wardrobe, Art *art, Trick trick);

// Hangs the layers in another catalogue's order, or back in their own for NULL. Returns the
// catalogue that is then in use, or NULL on failure.
const Catalogue *wardrobe_relabel(Wardrobe *wardrobe, const Catalogue *catalogue, Error *error);

// The smallest that need not be enlarged to reach `scale`.
const Rack *wardrobe_rack(const Wardrobe *wardrobe, float scale);
