#include "view/meter_bar.h"

#include "core/night_result.h"
#include "view/club.h"
#include "view/comfort.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/text.h"

enum { RING_LEFT = 390, RING_WIDTH = 340 };

Box meter_bar_box(void) {
    return (Box){300, 18, 720, 34};
}

static float full_points(const Rules *rules) {
    return (float)(rules->meter.marker_every * ZONE_4X);
}

static float x_on(Box bar, const Rules *rules, float points) {
    return bar.x + bar.w * points / fmaxf((float)rules->meter.most, full_points(rules));
}

float meter_bar_x(const Rules *rules, float points) {
    return x_on(meter_bar_box(), rules, points);
}

// The bar proper runs to the last marker, and the reserve is a slimmer tank beyond it.
static void draw_stretch(Canvas *canvas, Box bar, const Rules *rules, float from, float to,
                         Colour colour) {
    const Box tank = box_grown(bar, -4);
    const float full = full_points(rules);
    const PanelStyle style = {.radius = 10, .fill = colour};
    const float left = x_on(bar, rules, fminf(from, full));
    canvas_clip(canvas, (Box){left, bar.y, x_on(bar, rules, fminf(to, full)) - left, bar.h});
    panel_draw(canvas, bar, style);
    const float over = x_on(bar, rules, fmaxf(from, full));
    canvas_clip(canvas, (Box){over, bar.y, x_on(bar, rules, fmaxf(to, full)) - over, bar.h});
    panel_draw(canvas, (Box){bar.x + bar.w / 2, tank.y, bar.w / 2, tank.h}, style);
    canvas_unclip(canvas);
}

Phrase zone_label(const Rules *rules, Zone zone) {
    if (rules->pay.meter_multiplies == MULTIPLIES_RANK) {
        return phrase("%c", rank_letter((Rank)zone));
    }
    return rules->pay.meter_multiplies ? phrase("%d×", zone_multiplier(zone)) : (Phrase){""};
}

static void draw_labels(Canvas *canvas, const Rules *rules, Zone zone) {
    const Box bar = meter_bar_box();
    for (int marker = ZONE_1X; marker <= ZONE_4X; marker++) {
        const int points = marker * rules->meter.marker_every;
        const Point middle = {x_on(bar, rules, (float)points), box_centre(bar).y};
        const Colour colour = marker == (int)zone ? zone_colour(zone) : LILAC;
        text_draw(canvas, point_moved(middle, 0, 37), text_centred(TEXT_SMALL, colour),
                  rules->pay.meter_multiplies
                      ? phrase("%d · %s", points, zone_label(rules, (Zone)marker).text)
                      : phrase("%d", points));
    }
}

static float heartbeat(const Canvas *canvas) {
    return 1 - ease_out(phase(comfort_light_beats(canvas) / 2));
}

void meter_bar_draw_bare(Canvas *canvas, Box bar, const Rules *rules, Meter meter, float trail,
                         int threat) {
    const Zone zone = meter_zone(rules, meter);
    const float points = meter_points(meter);
    const float most = (float)rules->meter.most;
    if (zone == ZONE_DANGER && meter > 0) {
        const PanelStyle alarm = {.radius = 16, .edge = CORAL, .edge_width = 5};
        const float width = x_on(bar, rules, full_points(rules)) - bar.x;
        panel_draw_posed(canvas, (Point){bar.x + width / 2, box_centre(bar).y}, width + 14,
                         bar.h + 14, alarm,
                         (Pose){.scale = 1, .fade = 0.8f - 0.8f * heartbeat(canvas)});
    }
    draw_stretch(canvas, bar, rules, points, most, VIOLET);
    draw_stretch(canvas, bar, rules, 0, points, zone_colour(zone));
    draw_stretch(canvas, bar, rules, fminf(trail, points), fmaxf(trail, points),
                 trail < points ? WHITE : RED);
    draw_stretch(canvas, bar, rules, fmaxf(points - (float)threat, 0), points, RED);
    const float gloss = x_on(bar, rules, fminf(points, full_points(rules))) - bar.x - 16;
    canvas_fill(canvas, (Box){bar.x + 10, bar.y + 5, gloss, 5}, WHITE, 0.45f);
    for (int marker = ZONE_1X; marker <= ZONE_4X; marker++) {
        const Point middle = {x_on(bar, rules, (float)(marker * rules->meter.marker_every)),
                              box_centre(bar).y};
        panel_draw(canvas, box_around(middle, 8, floorf(bar.h * 1.48f)),
                   (PanelStyle){4, WHITE, INK, 2});
    }
    if (threat > 0) {
        const Point bite = {x_on(bar, rules, fmaxf(points - (float)threat, 0)), box_centre(bar).y};
        picture_draw_posed(canvas, PICTURE_DOG, bite, (Pose){.scale = 0.42f});
    }
}

// Dark where the fill is behind them and light where it is not, so that the level still shows.
static void draw_in_bar(Canvas *canvas, Box place, float level_x, Align align, Phrase words) {
    const Point at = {align == ALIGN_LEFT ? place.x : box_centre(place).x, box_centre(place).y + 1};
    const Box filled = {place.x, place.y, fminf(fmaxf(level_x - place.x, 0), place.w), place.h};
    const Box parts[] = {filled, {filled.x + filled.w, place.y, place.w - filled.w, place.h}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].w > 0) {
            canvas_clip(canvas, parts[i]);
            text_draw_squeezed(canvas, at, place.w,
                               (TextStyle){TEXT_CRAMPED, i == 0 ? INK : WHITE, align, LETTERS_BOLD},
                               words, (Pose){.scale = 1});
        }
    }
    canvas_unclip(canvas);
}

void meter_bar_draw(Canvas *canvas, const Rules *rules, Meter meter, float trail, Phrase name) {
    const Box bar = meter_bar_box();
    const float level_x = x_on(bar, rules, meter_points(meter));
    const float full_x = x_on(bar, rules, full_points(rules));
    const Box reserve = {full_x + 6, bar.y, bar.x + bar.w - full_x - 10, bar.h};
    meter_bar_draw_bare(canvas, bar, rules, meter, trail, 0);
    draw_in_bar(canvas, (Box){bar.x + 8, bar.y, 136, bar.h}, level_x, ALIGN_LEFT, name);
    draw_labels(canvas, rules, meter_zone(rules, meter));
    if (reserve.w < 100) {
        return;
    }
    draw_in_bar(canvas, reserve, level_x, ALIGN_CENTRE, phrase("RESERVE"));
    if (rules->pay.meter_multiplies) {
        text_draw_squeezed(canvas, (Point){bar.x + bar.w + 6, box_centre(bar).y + 37},
                           reserve.w - 32, text_plain(TEXT_CRAMPED, LILAC, ALIGN_RIGHT),
                           phrase("holds %s", zone_label(rules, ZONE_4X).text), (Pose){.scale = 1});
    }
}

void meter_ring_draw(Canvas *canvas, const Rules *rules, Meter meter) {
    const Zone zone = meter_zone(rules, meter);
    const float filled = progress(meter_points(meter), 0, full_points(rules));
    const Pose fill = {.scale = 1, .tint = zone_colour(zone)};
    picture_place(canvas, PICTURE_RING_TRACK);
    if (zone == ZONE_DANGER) {
        picture_draw_posed(canvas, PICTURE_RING_FILL, (Point){0, 0},
                           (Pose){.scale = 1, .tint = RED, .fade = 1 - 0.7f * heartbeat(canvas)});
    }
    canvas_clip(canvas, (Box){RING_LEFT, 0, RING_WIDTH * filled, STAGE_HEIGHT});
    picture_draw_posed(canvas, PICTURE_RING_FILL, (Point){0, 0}, fill);
    canvas_unclip(canvas);
    picture_place(canvas, PICTURE_RING_MARKS);
}
