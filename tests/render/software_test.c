// The software renderer's parts, each alone: baking, washing and patches.
#include "check.h"
#include "core/rng.h"
#include "software/bake.h"
#include "software/repaint.h"
#include "software/wash.h"

#include <stdlib.h>

enum { WIDTH = 333, HEIGHT = 190, AREA = WIDTH * HEIGHT, COLOURS = 0xFFFFFF, PINK = 0xff4f9a };

static Target target;
static SpriteCache cache;

static Uint32 pixel_in(const SDL_Surface *surface, int x, int y) {
    return ((const Uint32 *)surface->pixels)[y * surface->pitch / 4 + x];
}

static Uint32 shown_at(int x, int y) {
    return pixel_in(target.surface, x, y) & COLOURS;
}

static Command square(Uint32 format, Uint32 pixel, SDL_Rect place) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, place.w, place.h, 32, format);
    SDL_FillRect(surface, NULL, pixel);
    return (Command){texture_of(&target, surface), place, place, UNTINTED, .opacity = 255};
}

static void assert_pixel_near(const Texture *texture, int x, Uint32 wanted) {
    const Uint32 pixel = pixel_in(texture->pixels, x, 3);
    for (int shift = 0; shift < (texture->pixels->format->Amask ? 32 : 24); shift += 8) {
        assert_in_range(abs((int)(pixel >> shift & 255) - (int)(wanted >> shift & 255)), 0, 4);
    }
}

TEST(layers_keep_their_colours_where_they_are_see_through) {
    const Command layers[] = {square(SDL_PIXELFORMAT_ARGB8888, 0xFF0000FF, (SDL_Rect){5, 5, 8, 8}),
                              square(SDL_PIXELFORMAT_ARGB8888, 0x80FF0000, (SDL_Rect){9, 5, 8, 8})};
    Texture *baked = bake(&target, &cache, layers, 2, (SDL_Rect){5, 5, 12, 8});
    assert_pixel_near(baked, 0, 0xFF0000FF);
    assert_pixel_near(baked, 6, 0xFF80007F);
    assert_pixel_near(baked, 11, 0x80800000);
    assert_false(baked->patches.opaque);
    texture_release(layers[0].texture);
    texture_release(layers[1].texture);
}

TEST(what_is_baked_on_a_backdrop_is_opaque_and_reaches_the_frame) {
    const SDL_Rect area = {20, 20, 8, 8};
    Command layers[] = {square(SDL_PIXELFORMAT_RGB888, 0x00FF00, target.surface->clip_rect),
                        square(SDL_PIXELFORMAT_ARGB8888, 0xFF0000FF, (SDL_Rect){24, 20, 4, 8})};
    layers[0].bounds = area;
    Texture *baked = bake(&target, &cache, layers, 2, area);
    assert_true(baked->patches.opaque);
    Command command = {baked, area, area, UNTINTED, .opacity = 255};
    LastFrame last = {0};
    repaint(&target, &(DrawList){&command, .count = 1}, &last);
    last_frame_free(&last);
    assert_int_equal(shown_at(20, 27), 0x00FF00);
    assert_int_equal(shown_at(27, 27), 0x0000FF);
    assert_int_equal(shown_at(28, 27), 0);
    texture_release(layers[0].texture);
    texture_release(layers[1].texture);
}

TEST(a_texture_is_tinted_and_stretched_to_its_edges) {
    const SDL_Rect larger = {0, 0, 20, 20};
    Command command = square(SDL_PIXELFORMAT_ARGB8888, 0x80FFFFFF, (SDL_Rect){0, 0, 8, 8});
    Texture *white = command.texture;
    command.colour = 0xFF8000;
    bake_tint(&target, &cache, &command);
    assert_pixel_near(command.texture, 7, 0x80804000);
    command.place = larger;
    bake_stretch(&target, &cache, &command);
    assert_pixel_near(command.texture, 19, 0x80804000);
    texture_release(white);
}

TEST(the_vectorised_light_and_the_portable_one_agree) {
    static Uint32 kept[AREA];
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    SDL_Surface *portable = SDL_CreateRGBSurfaceWithFormatFrom(kept, WIDTH, HEIGHT, 32, WIDTH * 4,
                                                               SDL_PIXELFORMAT_RGB888);
    for (int i = 0; i < AREA; i++) {
        kept[i] = (Uint32)rng_next(&rng) & COLOURS;
    }
    SDL_Surface *quick = SDL_DuplicateSurface(portable);
    for (int i = 0; i < 300; i++) {
        Command wedge = {.place.y = rng_below(&rng, HEIGHT - 20),
                         .wedge = {.left_step = 0.7f, .width_step = 1.3f, .spent_step = 0.04f}};
        wedge.colour = rng_below(&rng, COLOURS + 1);
        wedge.opacity = i % 256;
        wedge.wedge.left = (float)rng_below(&rng, WIDTH + 40) - 40;
        const SDL_Rect area = {0, wedge.place.y, WIDTH, 20};
        wash_wedge(quick, &wedge, area);
        wash_wedge_portably(portable, &wedge, area);
    }
    assert_memory_equal(quick->pixels, kept, sizeof kept);
    wash_wedge(quick, &(Command){.colour = PINK, .opacity = 255, .wedge.width = 9},
               (SDL_Rect){0, 0, 9, 1});
    assert_int_equal(((const Uint32 *)quick->pixels)[3], PINK);
    SDL_FreeSurface(quick);
    SDL_FreeSurface(portable);
}

static int areas_at(Areas areas, SDL_Point point) {
    int count = 0;
    for (int i = 0; i < areas.count; i++) {
        count += SDL_PointInRect(&point, &areas.items[i]) == SDL_TRUE;
        assert_true(i == 0 || areas.items[i - 1].y <= areas.items[i].y);
    }
    return count;
}

static void scribble(SDL_Surface *picture, Rng *rng) {
    static const Uint32 inks[] = {0, 0x80FFFFFF, 0xFFFFFFFF};
    SDL_FillRect(picture, NULL, 0);
    for (int i = 0; i < 12; i++) {
        SDL_Rect blot;
        blot.x = rng_below(rng, picture->w);
        blot.y = rng_below(rng, picture->h);
        blot.w = 1 + rng_below(rng, 60);
        blot.h = 1 + rng_below(rng, 30);
        SDL_FillRect(picture, &blot, inks[i % COUNT_OF(inks)]);
    }
}

TEST(patches_hold_all_the_ink_once_and_call_nothing_solid_that_shows_through) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 150, 61, 32, SDL_PIXELFORMAT_ARGB8888);
    int solid_pixels = 0;
    int skipped_pixels = 0;
    for (int round = 0; round < 100; round++) {
        scribble(picture, &rng);
        Patches patches = patches_cut(picture);
        for (int i = 0; i < picture->w * picture->h; i++) {
            const SDL_Point point = {i % picture->w, i / picture->w};
            const Uint32 alpha = ((const Uint32 *)picture->pixels)[i] >> 24;
            const int inked = areas_at(patches.inked, point);
            const int solid = areas_at(patches.solid, point);
            assert_in_range(inked, alpha > 0, 1);
            assert_in_range(solid, 0, alpha == 255);
            skipped_pixels += !inked;
            solid_pixels += solid;
        }
        patches_free(&patches);
    }
    assert_true(solid_pixels > 0 && skipped_pixels > 0);
    SDL_FreeSurface(picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_keep_their_colours_where_they_are_see_through),
        cmocka_unit_test(what_is_baked_on_a_backdrop_is_opaque_and_reaches_the_frame),
        cmocka_unit_test(a_texture_is_tinted_and_stretched_to_its_edges),
        cmocka_unit_test(the_vectorised_light_and_the_portable_one_agree),
        cmocka_unit_test(patches_hold_all_the_ink_once_and_call_nothing_solid_that_shows_through),
    };
    target.surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    target.sdl = SDL_CreateSoftwareRenderer(target.surface);
    sprite_cache_next_frame(&cache);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sprite_cache_clear(&cache);
    SDL_DestroyRenderer(target.sdl);
    SDL_FreeSurface(target.surface);
    return failed;
}
