#include "beam.h"

#include <math.h>

// The rows that share one opacity. The steps show less in a thin beam.
enum { BAND_ROWS = 12, THIN_BAND_ROWS = 32 };

void beam_draw(Canvas *canvas, Beam beam) {
    const float density = canvas->framing.density;
    const SDL_Rect source = canvas_pixels(canvas, (Box){beam.from.x, beam.from.y, 0, 0});
    const int rows = (int)(fabsf(beam.reach) * density);
    const int band = beam.spread < 0.05f ? THIN_BAND_ROWS : BAND_ROWS;
    const float down = beam.reach < 0 ? -1.0f : 1.0f;
    for (int first = 0; first < rows; first += band) {
        const int count = int_min(band, rows - first);
        const float to_top = (float)(down > 0 ? first : first + count - 1);
        const float width = beam.width * density + beam.spread * to_top;
        const Wedge wedge = {(float)source.x + beam.slant * to_top - width / 2, width,
                             down * (beam.slant - beam.spread / 2), down * beam.spread};
        const float along = (float)first / (float)rows;
        canvas_fill_wedge(canvas, wedge, source.y + (int)(down * to_top), count, beam.colour,
                          beam.opacity * (1 - along * along));
    }
}

void beam_draw_laser(Canvas *canvas, Point from, float reach, float slant, Colour colour) {
    const float width = 2 * hypotf(1, slant);
    beam_draw(canvas, (Beam){from, reach, slant, width * 2, 0.035f, colour, 0.4f});
    beam_draw(canvas, (Beam){from, reach, slant, width * 1.2f, 0.006f, colour, 1});
    beam_draw(canvas, (Beam){from, reach, slant, width / 2, 0, WHITE, 0.9f});
}
