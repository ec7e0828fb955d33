// Strokes baked into one decal, which is kept for as long as frames go on asking for the same.
// Without a graphics card it is how stretching, tinting and layering are paid for only once.
#pragma once

#include "painter.h"

typedef struct Collages Collages;

Collages *collages_open(void);
void collages_close(Collages *collages);
void collages_next_frame(Collages *collages);

// Lets go of one that will not be asked for again.
void collages_forget(Collages *collages, const Decal *decal);

// A decal of the strokes within `area`, or NULL if there is no memory for one. It stays the
// collages' own.
Decal *collage_of(Collages *collages, Painter *painter, const Stroke *strokes, int count,
                  SDL_Rect area);
