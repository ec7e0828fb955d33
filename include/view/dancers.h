// The latest cats to be let in, on the dance floor. The livelier the zone, the more of them stay.
#pragma once

#include "core/meter.h"
#include "view/canvas.h"

enum { DANCERS_MAX = 5 };

typedef struct {
    AttributeSet cat;
    bool making_way;
    float presence; // from 0, gone, to 1
} Dancer;

typedef struct {
    Dancer spots[DANCERS_MAX];
    int last_spot;
} Dancers;

// Clears a spot for a cat that is on its way in, and returns it.
int dancers_make_way(Dancers *dancers, Zone zone);
void dancers_join(Dancers *dancers, int spot, AttributeSet cat);

// The feet of whoever dances there.
Point dancers_spot(int spot);

void dancers_update(Dancers *dancers, Zone zone, float seconds);
void dancers_draw(const Dancers *dancers, Canvas *canvas, Zone zone);
