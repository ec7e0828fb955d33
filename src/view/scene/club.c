#include "view/club.h"

#include "beam.h"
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

Colour zone_colour(Zone zone) {
    static const Colour colours[ZONE_COUNT] = {CORAL, LIME, CYAN, PINK, GOLD};
    return colours[zone];
}

Club club_start(Zone zone) {
    return (Club){zone, zone, LONG_AGO};
}

bool club_update(Club *club, Zone wanted, float seconds) {
    club->age += seconds;
    if (wanted == club->zone || club->age < lights_held_seconds) {
        return false;
    }
    *club = (Club){wanted, club->zone, 0};
    return true;
}

// Light pours out of the doorway, and darkness creeps in from the street. A sweep costs no more
// than a plain copy, where a cross-fade would blend the whole window.
static void draw_backdrop(const Club *club, Canvas *canvas) {
    const Box window = canvas_window(canvas);
    const Picture picture = (Picture)(PICTURE_BACKDROP + club->zone);
    const SDL_Rect covered = picture_sprite(canvas, picture).pixels;
    if (covered.w != canvas->viewport.area.w || covered.h != canvas->viewport.area.h) {
        canvas_fill(canvas, window, NIGHT, 1);
    }
    picture_place(canvas, picture);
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

static void draw_street(Canvas *canvas, Zone zone) {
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

static void draw_sign(Canvas *canvas, Zone zone) {
    if (zone > ZONE_DANGER) {
        picture_place(canvas, PICTURE_SIGN_LIT);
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
    picture_draw_posed(canvas, PICTURE_SIGN_LIT, (Point){0, 0},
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
static void draw_tiles(const Club *club, Canvas *canvas, Picture tiles) {
    const Sprite backdrop = picture_sprite(canvas, (Picture)(PICTURE_BACKDROP + club->zone));
    if (!renderer_bakes(canvas->renderer) || club->age < sweep_seconds ||
        backdrop.density != canvas->viewport.density) {
        picture_place(canvas, tiles);
        return;
    }
    renderer_begin_group(canvas->renderer);
    canvas_clip(canvas, sprite_box(picture_sprite(canvas, tiles)));
    sprite_draw(canvas, backdrop, (Point){0, 0});
    picture_place(canvas, tiles);
    sprite_draw(canvas, canvas_end_group(canvas), (Point){0, 0});
}

static void draw_dance_floor(const Club *club, Canvas *canvas) {
    const double light_beats = comfort_light_beats(canvas);
    const bool off_beat = phase(light_beats / 2) >= 0.5f;
    const bool lit = club->zone >= ZONE_2X;
    if (lit) {
        canvas_clip(canvas, DOORWAY);
        draw_tiles(club, canvas, off_beat ? PICTURE_FLOOR_B : PICTURE_FLOOR_A);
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
    draw_street(canvas, club->zone);
    draw_sign(canvas, club->zone);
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
    static const Colour rings[] = {PLUM, VIOLET, 0x8f74c9};
    const Point pool = {560 + 5 * wave(canvas->seconds / 3.1),
                        366 + 4 * wave(canvas->seconds / 2.3)};
    canvas_fill(canvas, canvas_window(canvas), darkness, 1);
    for (int i = 0; i < COUNT_OF(rings); i++) {
        const float inset = 34 * (float)i;
        panel_draw(canvas, box_around(pool, 440 - inset, 540 - inset),
                   (PanelStyle){.radius = PILL, .fill = rings[i]});
    }
    picture_draw_posed(canvas, PICTURE_TORCH, (Point){716, 636}, (Pose){.scale = 1, .degrees = 50});
}
