#include "view/club.h"

#include "beam.h"
#include "sky.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

static const float lights_held_seconds = 0.6f;
static const float sweep_seconds = 0.35f;
static const Point mirror_ball = {1146, 182};
static const Colour darkness = 0x0b0618;
static const Colour party_colours[] = {PINK, CYAN, GOLD};

Club club_start(Zone zone) {
    return (Club){zone, zone, .age = LONG_AGO};
}

bool club_update(Club *club, Zone wanted, float seconds) {
    club->age += seconds;
    if (wanted == club->zone || club->age < lights_held_seconds) {
        return false;
    }
    *club = (Club){wanted, club->zone, .hour = club->hour};
    return true;
}

// Light pours out of the doorway, and darkness creeps in from the street. A sweep costs no more
// than a plain copy, where a cross-fade would blend the whole window.
static void draw_backdrop(const Club *club, Canvas *canvas) {
    const Box window = canvas_window(canvas);
    backdrop_draw(canvas, (Picture)(PICTURE_BACKDROP + club->zone));
    const float swept = comfort_moves(canvas) ? progress(club->age, 0, sweep_seconds) : 1;
    if (swept < 1) {
        const bool rising = club->zone > club->zone_before;
        const Box old = {window.x + (rising ? 0 : window.w * swept), window.y,
                         window.w * (1 - swept), window.h};
        canvas_clip(canvas, old);
        picture_place(canvas, (Picture)(PICTURE_BACKDROP + club->zone_before));
        canvas_unclip(canvas);
        const Box edge = {rising ? old.x + old.w : old.x, window.y, 0, window.h};
        for (int i = 1; comfort_flashes(canvas) && i <= 4; i++) {
            canvas_fill(canvas, box_grown(edge, 9 * (float)i), rising ? WHITE : INK, 0.09f);
        }
    }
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

static void draw_street(const Club *club, Canvas *canvas) {
    Box street = canvas_window(canvas);
    street.w = STREET_EDGE - street.x;
    if (canvas->look == LOOK_CLASSIC) {
        // The sweep of new lights reaches the street last.
        const bool waits = club->zone > club->zone_before &&
                           comfort_progress(canvas, club->age, 0, sweep_seconds) < 1;
        sky_draw(canvas, club->hour, waits ? club->zone_before : club->zone);
    }
    canvas_clip(canvas, street);
    draw_sky_lights(canvas, club->zone);
    canvas_unclip(canvas);
}

static Sprite dressed(Canvas *canvas, DressKind kind, const char *suffix, Picture usual) {
    const Sprite chosen = dress_sprite(canvas, kind, suffix);
    return chosen.texture ? chosen : picture_sprite(canvas, usual);
}

// The other venues keep their own.
static Sprite lit_sign(Canvas *canvas) {
    return canvas->look <= LOOK_AFTER_HOURS ? dressed(canvas, DRESS_SIGN, "", PICTURE_SIGN_LIT)
                                            : picture_sprite(canvas, PICTURE_SIGN_LIT);
}

void club_draw_sign(Canvas *canvas, Zone zone) {
    if (zone > ZONE_DANGER) {
        sprite_draw(canvas, lit_sign(canvas), (Point){0, 0});
        return;
    }
    picture_place(canvas, PICTURE_SIGN_OFF);
    if (!comfort_flashes(canvas)) {
        return;
    }
    // One word at a time catches for a moment, and dies.
    const double cycles = canvas->seconds / 1.3;
    const bool first_word = phase(cycles / 2) < 0.5f;
    canvas_clip(canvas, first_word ? (Box){70, 138, 250, 74} : (Box){110, 212, 152, 58});
    sprite_draw_posed(canvas, lit_sign(canvas), (Point){0, 0},
                      (Pose){.scale = 1, .fade = 0.35f + progress(phase(cycles), 0.05f, 0.4f)});
    canvas_unclip(canvas);
}

static void draw_ball_lights(Canvas *canvas, Zone zone) {
    for (int i = 0; i < COUNT_OF(party_colours); i++) {
        const float slant = 0.36f * wave(canvas->beats / 8 + i / 3.0);
        beam_draw(canvas, (Beam){mirror_ball, 300, slant, 6, 0.22f, party_colours[i], 0.42f});
    }
    for (int i = 0; zone == ZONE_4X && comfort_flashes(canvas) && i < 4; i++) {
        const float slant = ((float)i - 1.5f) * (0.34f + 0.2f * wave(canvas->beats / 2));
        beam_draw_laser(canvas, mirror_ball, 300, slant, i % 3 ? LIME : CYAN);
    }
}

// The tiles are see-through. Without a graphics card they are blended only when they change.
static void draw_tiles(const Club *club, Canvas *canvas, Sprite tiles) {
    const Sprite backdrop = picture_sprite(canvas, (Picture)(PICTURE_BACKDROP + club->zone));
    if (!renderer_bakes(canvas->renderer) || club->age < sweep_seconds ||
        backdrop.density != canvas->viewport.density) {
        sprite_draw(canvas, tiles, (Point){0, 0});
        return;
    }
    renderer_begin_group(canvas->renderer);
    canvas_clip(canvas, sprite_box(tiles));
    sprite_draw(canvas, backdrop, (Point){0, 0});
    sprite_draw(canvas, tiles, (Point){0, 0});
    sprite_draw(canvas, canvas_end_group(canvas), (Point){0, 0});
}

static void draw_dance_floor(const Club *club, Canvas *canvas) {
    const double light_beats = comfort_light_beats(canvas);
    const bool off_beat = phase(light_beats / 2) >= 0.5f;
    const bool lit = club->zone >= ZONE_2X;
    if (lit) {
        canvas_clip(canvas, DOORWAY);
        const Sprite tiles[] = {dressed(canvas, DRESS_FLOOR, "", PICTURE_FLOOR_A),
                                dressed(canvas, DRESS_FLOOR, "-b", PICTURE_FLOOR_B)};
        draw_tiles(club, canvas, tiles[off_beat]);
        canvas_unclip(canvas);
    }
    if (club->zone > ZONE_DANGER) {
        picture_place(canvas, lit && off_beat ? PICTURE_BULBS_B : PICTURE_BULBS_A);
    }
    canvas_clip(canvas, DOORWAY);
    if (lit) {
        picture_draw(canvas, PICTURE_CROWD,
                     (Point){4 * wave(canvas->beats / 2), -5 * bounce(canvas->beats)});
    }
    if (club->zone >= ZONE_3X) {
        const bool just_lowered = club->zone_before < ZONE_3X;
        const float drop =
            just_lowered ? ease_out(comfort_progress(canvas, club->age, 0, 0.5f)) : 1;
        draw_ball_lights(canvas, club->zone);
        picture_draw(canvas, (Picture)(PICTURE_BALL_A + (int)(phase(light_beats) * 3) % 3),
                     (Point){0, mix(-110, 0, drop)});
    }
    canvas_unclip(canvas);
}

// The mirror ball's spots, drifting over the pavement.
static void draw_pavement_spots(Canvas *canvas, int count) {
    for (int i = 0; i < count; i++) {
        const float row = phase(i * 0.618);
        const Point at = {mix(1100, -100, phase(canvas->beats / 48 + (double)i / count)),
                          mix(628, 712, row)};
        const float fade = 0.65f - 0.25f * bounce(comfort_light_beats(canvas) + row);
        picture_draw_posed(canvas, PICTURE_SPOT, at,
                           (Pose){.scale = 1, .fade = fade, .tint = party_colours[i % 3]});
    }
}

void club_draw(const Club *club, Canvas *canvas) {
    static const int spots[ZONE_COUNT] = {[ZONE_3X] = 12, [ZONE_4X] = 24};
    draw_backdrop(club, canvas);
    draw_street(club, canvas);
    draw_dance_floor(club, canvas);
    draw_pavement_spots(canvas, spots[club->zone]);
}

void club_draw_plain(const Club *club, Canvas *canvas) {
    static const Colour pale = 0xb9c4d6; // against which both the outlines and white fur stand out
    canvas_fill(canvas, canvas_window(canvas), darkness, 1);
    panel_draw(canvas, (Box){-30, 356, 420, 260}, (PanelStyle){.radius = 20, .fill = pale});
    panel_draw(canvas, (Box){376, 96, 366, 536},
               (PanelStyle){28, pale, zone_colour(club->zone), 6});
}

void club_draw_blackout(Canvas *canvas) {
    backdrop_draw(canvas, PICTURE_BLACKOUT);
}
