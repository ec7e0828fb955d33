// Bakes strokes into a new decal for the software renderer, straight into its texture's memory.
#pragma once

#include "painter.h"

// `area` is the union of their bounds. They are layered and tinted, and must be divisible; or
// there is one, which is only stretched. Returns NULL in a shortage.
Decal *oven_bake(Painter *painter, const Stroke *strokes, int count, SDL_Rect area);
