#include "beam.h"

#include <math.h>

// `dimming` is how much of its light it has spent by its far end.
static void draw(Canvas *canvas, Beam beam, float dimming) {
    const float density = canvas->viewport.density;
    const SDL_Point source = canvas_pixel(canvas, beam.from);
    const int rows = (int)(fabsf(beam.reach) * density);
    if (rows == 0) {
        return;
    }
    const float down = beam.reach < 0 ? -1.0f : 1.0f;
    const float to_top = (float)(down > 0 ? 0 : rows - 1);
    const float width = beam.width * density + beam.spread * to_top;
    const Wedge wedge = {
        .left = (float)source.x + beam.slant * to_top - width / 2,
        .width = width,
        .left_step = down * (beam.slant - beam.spread / 2),
        .width_step = down * beam.spread,
        .spent = dimming * to_top / (float)rows,
        .spent_step = dimming * down / (float)rows,
    };
    renderer_fill(canvas->renderer, wedge, source.y - (int)to_top, rows, beam.colour, beam.opacity);
}

void beam_draw(Canvas *canvas, Beam beam) {
    draw(canvas, beam, 1);
}

void beam_draw_undimmed(Canvas *canvas, Beam beam) {
    draw(canvas, beam, 0);
}

void beam_draw_laser(Canvas *canvas, Point from, float reach, float slant, Colour colour) {
    const float width = 2 * hypotf(1, slant);
    beam_draw(canvas, (Beam){from, reach, slant, width * 2, 0.035f, colour, 0.4f});
    beam_draw(canvas, (Beam){from, reach, slant, width * 1.2f, 0.006f, colour, 1});
    beam_draw(canvas, (Beam){from, reach, slant, width / 2, 0, WHITE, 0.9f});
}
