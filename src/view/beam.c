#include "beam.h"

#include <math.h>

enum { BAND_ROWS = 12 }; // that share one opacity

void beam_draw(Canvas *canvas, Beam beam) {
    const float density = canvas->framing.density;
    const SDL_Rect source = canvas_pixels(canvas, (Box){beam.from.x, beam.from.y, 0, 0});
    const int rows = (int)(fabsf(beam.reach) * density);
    const int step = beam.reach < 0 ? -1 : 1;
    for (int first = 0; first < rows; first += BAND_ROWS) {
        SDL_Rect band[BAND_ROWS];
        const int count = int_min(BAND_ROWS, rows - first);
        for (int i = 0; i < count; i++) {
            const float distance = (float)(first + i);
            const float width = beam.width * density + beam.spread * distance;
            band[i] = (SDL_Rect){source.x + (int)lroundf(beam.slant * distance - width / 2),
                                 source.y + step * (first + i), (int)ceilf(width), 1};
        }
        const float along = (float)first / (float)rows;
        canvas_fill_pixels(canvas, band, count, beam.colour, beam.opacity * (1 - along * along));
    }
}

void beam_draw_laser(Canvas *canvas, Point from, float reach, float slant, Colour colour) {
    const float width = 2 * hypotf(1, slant);
    beam_draw(canvas, (Beam){from, reach, slant, width * 2, 0.035f, colour, 0.4f});
    beam_draw(canvas, (Beam){from, reach, slant, width * 1.2f, 0.006f, colour, 1});
    beam_draw(canvas, (Beam){from, reach, slant, width / 2, 0, WHITE, 0.9f});
}
