// The meter, as a bar across the top and as a ring at the cat's feet.
#pragma once

#include "core/meter.h"
#include "view/text.h"

// Where a level lies on the bar. The fill and the markers both come from this.
float meter_bar_x(const Rules *rules, float points);

// The bar's row of the stage.
Box meter_bar_box(void);

// The fill is always exact. `trail` is where it lately was, in points, and the stretch between
// the two is lit.
void meter_bar_draw(Canvas *canvas, const Rules *rules, Meter meter, float trail, Phrase name);

// The same anywhere, with no words. `threat` is the points that trouble is about to take.
void meter_bar_draw_bare(Canvas *canvas, Box bar, const Rules *rules, Meter meter, float trail,
                         int threat);

// "3×", or the letter of a style rank. Empty when the meter multiplies nothing.
Phrase zone_label(const Rules *rules, Zone zone);

void meter_ring_draw(Canvas *canvas, const Rules *rules, Meter meter);

static inline float meter_points(Meter meter) {
    return (float)meter / METER_POINT;
}
