// The short cuts that are taken without a graphics card change no pixel, and do save work.
#include "check.h"
#include "light.h"
#include "rig.h"
#include "view/layout.h"

#include <stdlib.h>

enum { WIDTH = 333, HEIGHT = 190, AREA = WIDTH * HEIGHT, COLOURS = 0xFFFFFF };

static Rig *rig;
static Uint32 kept[AREA];

static void watch(Mode mode, int night) {
    rig_launch(rig, "");
    rig_show(rig,
             play_screen(&rig->app, (Plan){DIFFICULTY_NORMAL, true, 1, .mode = mode, .night = night,
                                           .bot = bot_roster_find(&rig->data.bots, "expert")}));
}

static void draw_and_keep(void) {
    memcpy(kept, rig_draw(rig)->pixels, sizeof kept);
}

// The pixels left of `right` in which some channel is off by more than `leeway`.
static int differences(const SDL_Surface *frame, int leeway, int right) {
    const Uint32 *pixels = frame->pixels;
    int count = 0;
    for (int i = 0; i < AREA; i++) {
        bool differs = false;
        for (int shift = 0; pixels[i] != kept[i] && shift < 24; shift += 8) {
            differs = differs ||
                      abs((int)(pixels[i] >> shift & 255) - (int)(kept[i] >> shift & 255)) > leeway;
        }
        count += differs && i % WIDTH < right;
    }
    return count;
}

static const SDL_Surface *draw_afresh(void) {
    SDL_FillRect(rig->frame, NULL, 0x00FF00);
    return rig_draw(rig);
}

TEST(a_frame_painted_over_the_last_is_the_frame_painted_afresh) {
    static const Mode modes[] = {MODE_CLASSIC, MODE_AFTER_HOURS, MODE_TOUR};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        watch(modes[i], 13);
        for (int moment = 0; moment < 40; moment++) {
            rig_wait(rig, 0.7);
            for (int frame = 0; frame < 3; frame++) {
                rig_wait(rig, 1.0 / RIG_FRAME_RATE);
                draw_and_keep();
            }
            assert_int_equal(differences(draw_afresh(), 0, WIDTH), 0);
            rig_press(rig, moment == 30 || moment == 32 ? BUTTON_PAUSE : 0);
        }
    }
}

// Only rounding differs, once the cats have stopped walking. It can move a dancer's head by a
// pixel.
TEST(a_graphics_card_is_given_the_same_picture) {
    rig_launch(rig, "");
    rig_show(rig, play_screen(&rig->app, (Plan){DIFFICULTY_EASY, .seeded = true, .seed = 1}));
    for (int moment = 0; moment < 20; moment++) {
        assert_true(rig_call(rig, true));
        rig_cat_is_vip(rig);
        rig_wait(rig, 0.7);
        draw_and_keep();
        rig->as_if_accelerated = true;
        draw_afresh();
        rig->as_if_accelerated = false;
        assert_in_range(differences(rig->frame, 12, canvas_pixels(&rig->canvas, DOORWAY).x), 0,
                        AREA / 1000);
        assert_in_range(differences(rig->frame, 12, WIDTH), 0, AREA / 50);
    }
}

TEST(a_frame_at_4x_blends_a_part_of_the_window_and_a_still_one_nothing) {
    FrameWork total = {0};
    watch(MODE_CLASSIC, 0);
    rig_wait(rig, 24);
    assert_int_equal(rig->app.scene.club.zone, ZONE_4X);
    for (int frame = -RIG_FRAME_RATE; frame < RIG_FRAME_RATE; frame++) {
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
        rig_draw(rig);
        total.pixels_blended += frame < 0 ? 0 : canvas_work(&rig->canvas).pixels_blended;
        total.textures_made += frame < 0 ? 0 : canvas_work(&rig->canvas).textures_made;
    }
    assert_in_range(total.pixels_blended / RIG_FRAME_RATE, 1, AREA * 3 / 4);
    assert_in_range(total.textures_made / RIG_FRAME_RATE, 0, 4);

    rig_press(rig, BUTTON_PAUSE);
    rig_wait(rig, 2);
    rig_draw(rig);
    rig_draw(rig);
    const FrameWork still = canvas_work(&rig->canvas);
    assert_int_equal(still.pixels_blended + still.pixels_copied + still.textures_made, 0);
}

static int64_t baked_in_next_frame(void) {
    rig_wait(rig, 1.0 / RIG_FRAME_RATE);
    rig_draw(rig);
    return canvas_work(&rig->canvas).pixels_baked;
}

TEST(the_two_walking_cats_are_put_together_in_different_frames) {
    int64_t baked[3] = {0};
    rig_launch(rig, "");
    rig_show(rig, play_screen(&rig->app, (Plan){DIFFICULTY_EASY, .seeded = true, .seed = 1}));
    for (int call = 0; call < 5; call++) {
        rig_cat_is_vip(rig);
        rig_wait(rig, 0.7);
        rig_draw(rig);
        assert_true(rig_call(rig, true));
        for (int frame = 0; frame < COUNT_OF(baked); frame++) {
            baked[frame] += baked_in_next_frame();
        }
    }
    // The second frame also stretches them both, as the third does.
    assert_in_range(baked[1], baked[2], baked[2] + baked[0] * 3 / 2);
}

TEST(the_vectorised_light_and_the_portable_one_agree) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    SDL_Surface *portable = SDL_CreateRGBSurfaceWithFormatFrom(kept, WIDTH, HEIGHT, 32, WIDTH * 4,
                                                               SDL_PIXELFORMAT_RGB888);
    for (int i = 0; i < AREA; i++) {
        kept[i] = (Uint32)rng_next(&rng) & COLOURS;
    }
    SDL_Surface *quick = SDL_DuplicateSurface(portable);
    for (int i = 0; i < 300; i++) {
        Stroke wedge = {.place.y = rng_below(&rng, HEIGHT - 20),
                        .wedge = {.left_step = 0.7f, .width_step = 1.3f, .spent_step = 0.04f}};
        wedge.colour = rng_below(&rng, COLOURS + 1);
        wedge.opacity = i % 256;
        wedge.wedge.left = (float)rng_below(&rng, WIDTH + 40) - 40;
        const SDL_Rect area = {0, wedge.place.y, WIDTH, 20};
        light_wash(quick, &wedge, area);
        light_wash_portably(portable, &wedge, area);
    }
    assert_memory_equal(quick->pixels, kept, sizeof kept);
    light_wash(quick, &(Stroke){.colour = PINK, .opacity = 255, .wedge.width = 9},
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
        cmocka_unit_test(a_frame_painted_over_the_last_is_the_frame_painted_afresh),
        cmocka_unit_test(a_graphics_card_is_given_the_same_picture),
        cmocka_unit_test(a_frame_at_4x_blends_a_part_of_the_window_and_a_still_one_nothing),
        cmocka_unit_test(the_two_walking_cats_are_put_together_in_different_frames),
        cmocka_unit_test(the_vectorised_light_and_the_portable_one_agree),
        cmocka_unit_test(patches_hold_all_the_ink_once_and_call_nothing_solid_that_shows_through),
    };
    rig = rig_open(ASSET_FOLDER, WIDTH, HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
