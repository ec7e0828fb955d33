// Shafts of light. They are filled a row at a time, as turning a sprite costs far more.
#pragma once

#include "view/canvas.h"

typedef struct {
    Point from;
    float reach;  // units downward; negative shines up
    float slant;  // units to the right for each unit of reach
    float width;  // at the source
    float spread; // the width gained for each unit of reach
    Colour colour;
    float opacity; // at the source; it dies away with distance
} Beam;

void beam_draw(Canvas *canvas, Beam beam);
void beam_draw_undimmed(Canvas *canvas, Beam beam);

// A thin bright line with a halo.
void beam_draw_laser(Canvas *canvas, Point from, float reach, float slant, Colour colour);
