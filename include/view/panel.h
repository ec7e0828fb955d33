// Rounded rectangles with smooth edges: cards, buttons, pills and rings.
#pragma once

#include "view/canvas.h"

typedef struct {
    float radius; // cut down to what fits, so that a large one makes a pill
    Colour fill;  // NO_COLOUR leaves it hollow
    Colour edge;
    float edge_width; // inside the box
} PanelStyle;

#define PILL 1000.0f

// Anchored at its middle.
Sprite panel_sprite(Canvas *canvas, float width, float height, PanelStyle style);

void panel_draw(Canvas *canvas, Box box, PanelStyle style);
void panel_draw_posed(Canvas *canvas, Point middle, float width, float height, PanelStyle style,
                      Pose pose);
