#include "street.h"

#include "beam.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/pictures.h"

// Where something is that enters at `from` every `period` seconds.
static float travelled(const Canvas *canvas, float from, float speed, float period) {
    return from + speed * period * phase(canvas->seconds / period);
}

static void draw_sky_lights(Canvas *canvas, Zone zone) {
    static const Colour colours[] = {CYAN, LIME, CYAN, LIME, CYAN};
    for (int i = 0; zone == ZONE_3X && i < 2; i++) {
        const Point lamp = {60 + 190 * (float)i, 470};
        const float slant = 0.45f * wave(canvas->beats / 16 + i * 0.4);
        beam_draw(canvas, (Beam){lamp, -390, slant, 8, 0.16f, WHITE, 0.24f});
    }
    const float fan = 0.27f + 0.1f * wave(canvas->beats / 4);
    const float sweep = 0.4f * wave(canvas->beats / 8);
    for (int i = 0; zone == ZONE_4X && comfort_flashes(canvas) && i < COUNT_OF(colours); i++) {
        beam_draw_laser(canvas, (Point){170, 476}, -560, sweep + fan * (float)(i - 2), colours[i]);
    }
}

static void draw_pigeons(Canvas *canvas, float left) {
    for (int i = 0; i < 2; i++) {
        const double flap = canvas->seconds * 3 + i * 0.3;
        const Point at = {travelled(canvas, left - 30, 85, 17) - 44 * (float)i,
                          318 + 17 * (float)i + 7 * wave(flap / 5)};
        picture_draw(canvas, wave(flap) > 0 ? PICTURE_PIGEON_A : PICTURE_PIGEON_B, at);
    }
}

void street_draw(Canvas *canvas, Zone zone) {
    Box street = canvas_window(canvas);
    street.w = STREET_EDGE - street.x;
    canvas_clip(canvas, street);
    if (zone > ZONE_DANGER && canvas->look == LOOK_CLASSIC && comfort_moves(canvas)) {
        picture_draw(canvas, PICTURE_BLIMP, (Point){travelled(canvas, street.x - 60, 16, 70), 322});
        draw_pigeons(canvas, street.x);
        picture_draw(canvas, PICTURE_TAXI, (Point){travelled(canvas, street.x - 70, 190, 11), 492});
    }
    draw_sky_lights(canvas, zone);
    canvas_unclip(canvas);
}
