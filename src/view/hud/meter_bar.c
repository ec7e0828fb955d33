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

float meter_bar_x(const Rules *rules, float points) {
    const Box bar = meter_bar_box();
    return bar.x + bar.w * points / fmaxf((float)rules->meter.most, full_points(rules));
}

// The bar proper runs to the last marker, and the reserve is a slimmer tank beyond it.
static void draw_stretch(Canvas *canvas, const Rules *rules, float from, float to, Colour colour) {
    const Box bar = meter_bar_box();
    const Box tank = box_grown(bar, -4);
    const float full = full_points(rules);
    const PanelStyle style = {.radius = 10, .fill = colour};
    const float left = meter_bar_x(rules, fminf(from, full));
    canvas_clip(canvas, (Box){left, bar.y, meter_bar_x(rules, fminf(to, full)) - left, bar.h});
    panel_draw(canvas, bar, style);
    const float over = meter_bar_x(rules, fmaxf(from, full));
    canvas_clip(canvas, (Box){over, bar.y, meter_bar_x(rules, fmaxf(to, full)) - over, bar.h});
    panel_draw(canvas, (Box){bar.x + bar.w / 2, tank.y, bar.w / 2, tank.h}, style);
    canvas_unclip(canvas);
}

Phrase zone_label(const Rules *rules, Zone zone) {
    if (rules->pay.meter_multiplies == MULTIPLIES_RANK) {
        return phrase("%c", rank_letter((Rank)zone));
    }
    return rules->pay.meter_multiplies ? phrase("%d×", zone_multiplier(zone)) : (Phrase){""};
}

static void draw_markers(Canvas *canvas, const Rules *rules, Zone zone) {
    const Box bar = meter_bar_box();
    for (int marker = ZONE_1X; marker <= ZONE_4X; marker++) {
        const int points = marker * rules->meter.marker_every;
        const Point middle = {meter_bar_x(rules, (float)points), box_centre(bar).y};
        const Colour colour = marker == (int)zone ? zone_colour(zone) : LILAC;
        panel_draw(canvas, box_around(middle, 8, bar.h + 16), (PanelStyle){4, WHITE, INK, 2});
        text_draw(canvas, point_moved(middle, 0, 37), text_centred(TEXT_SMALL, colour),
                  rules->pay.meter_multiplies
                      ? phrase("%d · %s", points, zone_label(rules, (Zone)marker).text)
                      : phrase("%d", points));
    }
}

static float heartbeat(const Canvas *canvas) {
    return 1 - ease_out(phase(comfort_light_beats(canvas) / 2));
}

void meter_bar_draw(Canvas *canvas, const Rules *rules, Meter meter, float trail) {
    const Box bar = meter_bar_box();
    const Zone zone = meter_zone(rules, meter);
    const float points = meter_points(meter);
    const float most = (float)rules->meter.most;
    if (zone == ZONE_DANGER && meter > 0) {
        const PanelStyle alarm = {.radius = 16, .edge = CORAL, .edge_width = 5};
        const float width = meter_bar_x(rules, full_points(rules)) - bar.x;
        panel_draw_posed(canvas, (Point){bar.x + width / 2, box_centre(bar).y}, width + 14,
                         bar.h + 14, alarm,
                         (Pose){.scale = 1, .fade = 0.8f - 0.8f * heartbeat(canvas)});
    }
    draw_stretch(canvas, rules, points, most, VIOLET);
    draw_stretch(canvas, rules, 0, points, zone_colour(zone));
    draw_stretch(canvas, rules, fminf(trail, points), fmaxf(trail, points),
                 trail < points ? WHITE : RED);
    const float gloss = meter_bar_x(rules, fminf(points, full_points(rules))) - bar.x - 16;
    canvas_fill(canvas, (Box){bar.x + 10, bar.y + 5, gloss, 5}, WHITE, 0.45f);
    const TextStyle style = text_plain(TEXT_CRAMPED, LILAC, ALIGN_RIGHT);
    const Phrase name = phrase("reserve");
    const float beyond_last_label = bar.x + bar.w - meter_bar_x(rules, full_points(rules)) - 48;
    if (text_width(canvas, style, name) < beyond_last_label) {
        text_draw(canvas, (Point){bar.x + bar.w, box_centre(bar).y + 37}, style, name);
    }
    draw_markers(canvas, rules, zone);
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
