#include "sky.h"

#include "render/hash.h"
#include "view/club.h"
#include "view/colours.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/pictures.h"

enum { KERB = 522, HORIZON = 400, TILE_WIDTH = 460, STEPS_AN_HOUR = 12, HOURS_A_DAY = 24 };

typedef struct {
    float hour;
    Colour high;
    Colour middle;
    Colour low;
    float daylight;
} Light;

static Light light_at(float hour) {
    static const Light day[] = {
        {0, 0x2a1b6e, 0x9a45a8, 0xff9a6a, 0},           {1, 0x1d1660, 0x5a2f9a, 0xd0609f, 0},
        {2, 0x0b0828, 0x1d1660, 0x4a2f96, 0},           {4, 0x060620, 0x0f1a4e, 0x1f4a86, 0},
        {6, 0x0c1240, 0x23508e, 0x5fa8b8, 0},           {7, 0x28307e, 0x9a6abc, 0xffa48a, 0.35f},
        {8, 0x5f8fe0, 0xffb0a0, 0xffe890, 1},           {10, 0x3f9ae8, 0x8fd0f5, 0xe0f6ff, 1},
        {20, 0x3f9ae8, 0x8fd0f5, 0xe0f6ff, 1},          {22, 0x4f6fd0, 0xe08ab0, 0xffc070, 1},
        {HOURS_A_DAY, 0x2a1b6e, 0x9a45a8, 0xff9a6a, 0},
    };
    const Light *to = day + 1;
    while (to->hour < hour) {
        to++;
    }
    const Light *from = to - 1;
    const float along = progress(hour, from->hour, to->hour);
    return (Light){hour, colour_mix(from->high, to->high, along),
                   colour_mix(from->middle, to->middle, along),
                   colour_mix(from->low, to->low, along), mix(from->daylight, to->daylight, along)};
}

static Colour air_at(Light light, Zone zone, float y) {
    const Colour air = y < 270
                           ? colour_mix(light.high, light.middle, progress(y, -40, 270))
                           : colour_mix(light.middle, light.low, progress(y, 270, HORIZON - 30));
    if (zone == ZONE_DANGER) {
        return colour_mix(air, 0x0b0618, 0.6f);
    }
    return colour_mix(air, zone_colour(zone),
                      0.05f * (float)(zone - ZONE_1X) * progress(y, 100, HORIZON));
}

static void draw_air(Canvas *canvas, Box street, Light light, Zone zone) {
    const SDL_Rect pixels = canvas_pixels(canvas, street);
    const uint64_t key =
        hash_mixed(hash_bytes(hash_bytes(0, &light, sizeof light), &pixels, sizeof pixels), zone);
    const Sprite *kept = renderer_find_sprite(canvas->renderer, key);
    const Point corner = {street.x, street.y};
    if (kept) {
        sprite_draw(canvas, *kept, corner);
        return;
    }
    SDL_Surface *air =
        SDL_CreateRGBSurfaceWithFormat(0, pixels.w, pixels.h, 32, SDL_PIXELFORMAT_RGB888);
    for (int row = 0; air && row < pixels.h; row++) {
        const float y = street.y + (float)row / canvas->viewport.density;
        SDL_FillRect(air, &(SDL_Rect){0, row, pixels.w, 1}, (Uint32)air_at(light, zone, y));
    }
    sprite_draw(canvas,
                renderer_cache_sprite(canvas->renderer, key,
                                      (Bitmap){air, .density = canvas->viewport.density}),
                corner);
}

// From the club's wall to the window's edge.
static void draw_tiled(Canvas *canvas, Picture picture, Point first, Pose pose) {
    const float left = canvas_window(canvas).x;
    for (int i = 0; pose.fade < 1 && first.x + STREET_EDGE - (float)(i * TILE_WIDTH) > left; i++) {
        picture_draw_posed(canvas, picture, point_moved(first, (float)(-i * TILE_WIDTH), 0), pose);
    }
}

// Both keep to the band between the sign and the roofs for as long as most runs last.
static void draw_moon_and_sun(Canvas *canvas, Light light) {
    const float night = light.hour / 7.5f;
    const float risen = progress(light.hour, 6, 8) + progress(light.hour, 8, 13) * 3 -
                        progress(light.hour, 18, 23) * 4;
    draw_tiled(canvas, PICTURE_STARS, (Point){0, 0},
               (Pose){1, .fade = fmaxf(2 * light.daylight, 0.7f - light.hour / 3)});
    if (night < 1) {
        picture_draw(canvas, PICTURE_MOON, (Point){mix(36, 330, night), 340 - 26 * arch(night)});
    }
    if (risen > 0) {
        picture_draw(canvas, PICTURE_SUN, (Point){92, 420 - 96 * risen});
    }
}

static void draw_city(Canvas *canvas, Light light, Zone zone) {
    const Colour tint = zone == ZONE_DANGER ? 0x706890 : NO_COLOUR;
    const bool late = light.hour > 2.5f && light.hour < 12;
    if (light.daylight < 1) {
        draw_tiled(canvas, late ? PICTURE_CITY_LATE : PICTURE_CITY_EVENING, (Point){0, 0},
                   (Pose){1, .tint = tint});
    }
    draw_tiled(canvas, PICTURE_CITY_DAY, (Point){0, 0},
               (Pose){1, .fade = 1 - light.daylight, .tint = tint});
    picture_place(canvas, PICTURE_BRACKET);
}

// A row more every two hours, each further off.
static void draw_crowd(Canvas *canvas, float hours) {
    static const Colour distance[] = {NO_COLOUR, 0xc8c0e0, 0x9890c0};
    for (int row = COUNT_OF(distance) - 1; row >= 0; row--) {
        const float come = progress(hours, (float)(2 * row), (float)(2 * row + 1));
        draw_tiled(canvas, PICTURE_STREET_CROWD, (Point){14 * (float)row, 416 - 19 * (float)row},
                   (Pose){1, .fade = 1 - come, .tint = distance[row]});
    }
}

// Where something is that enters at `from` every `period` seconds.
static float travelled(const Canvas *canvas, float from, float speed, float period) {
    return from + speed * period * phase(canvas->seconds / period);
}

static void draw_pigeons(Canvas *canvas, float left) {
    for (int i = 0; i < 2; i++) {
        const double flap = canvas->seconds * 3 + i * 0.3;
        const Point at = {travelled(canvas, left - 30, 85, 17) - 44 * (float)i,
                          318 + 17 * (float)i + 7 * wave(flap / 5)};
        picture_draw(canvas, wave(flap) > 0 ? PICTURE_PIGEON_A : PICTURE_PIGEON_B, at);
    }
}

// Each hour has its own, which under reduced motion hangs in mid-sky.
static void draw_sight(Canvas *canvas, float left, int hour) {
    static const Picture sights[] = {PICTURE_BLIMP,  PICTURE_BATS,    PICTURE_FIREWORKS,
                                     PICTURE_SAUCER, PICTURE_COMET,   PICTURE_WITCH,
                                     PICTURE_BATS,   PICTURE_BALLOON, PICTURE_BLIMP};
    const Picture sight = hour < COUNT_OF(sights) ? sights[hour]
                          : hour % 2              ? PICTURE_BALLOON
                                                  : PICTURE_BLIMP;
    const float way = STREET_EDGE + 140 - left;
    const bool travels = comfort_moves(canvas) && sight != PICTURE_FIREWORKS;
    const Point at = {travels ? travelled(canvas, left - 70, 34, way / 34) : 200,
                      318 + 4 * wave(canvas->seconds / 2.3)};
    picture_draw(canvas, sight, at);
    if (comfort_moves(canvas) && (hour == 0 || hour > 6)) {
        draw_pigeons(canvas, left);
    }
}

// Without a graphics card, all that stands still is put together once, and again as the hour turns.
void sky_draw(Canvas *canvas, float hour, Zone zone) {
    const Box window = canvas_window(canvas);
    const Box street = {window.x, window.y, STREET_EDGE - window.x, KERB - window.y};
    const SDL_Rect pixels = canvas_pixels(canvas, street);
    const float hours =
        (comfort_moves(canvas) ? ceilf(hour * STEPS_AN_HOUR) / STEPS_AN_HOUR : ceilf(hour));
    const Light light = light_at(fmodf(hours, HOURS_A_DAY));
    const bool groups = renderer_bakes(canvas->renderer);
    if (!SDL_HasIntersection(&pixels, &canvas->bounds)) {
        return;
    }
    // Each is made an hour before it is wanted.
    picture_sprite(canvas, light.hour < 2   ? PICTURE_STREET_CROWD
                           : light.hour < 6 ? PICTURE_CITY_LATE
                                            : PICTURE_CITY_DAY);
    if (groups) {
        renderer_begin_group(canvas->renderer);
    }
    canvas_clip(canvas, street);
    draw_air(canvas, street, light, zone);
    draw_moon_and_sun(canvas, light);
    draw_city(canvas, light, zone);
    draw_crowd(canvas, zone > ZONE_DANGER ? hours : 0);
    if (groups) {
        sprite_draw(canvas, canvas_end_group(canvas), (Point){0, 0});
    }
    canvas_clip(canvas, street);
    if (zone > ZONE_DANGER) {
        draw_sight(canvas, street.x, (int)light.hour);
    }
    if (zone > ZONE_DANGER && comfort_moves(canvas) && hours < 1) {
        picture_draw(canvas, PICTURE_TAXI, (Point){travelled(canvas, street.x - 70, 190, 11), 492});
    }
    canvas_unclip(canvas);
    canvas_fill(canvas, (Box){window.x, KERB + 4, window.w, window.y + window.h - KERB}, light.low,
                0.2f * light.daylight);
}
