// The short cuts that are taken without a graphics card change no pixel, and do save work.
#include "check.h"
#include "rig.h"
#include "view/layout.h"

#include <stdlib.h>

enum { WIDTH = 333, HEIGHT = 190, AREA = WIDTH * HEIGHT };

static Rig *rig;
static Uint32 kept[AREA];

static void watch(const Mode *mode, int night) {
    rig_launch(rig, "");
    rig_play(rig, (Plan){.difficulty = DIFFICULTY_NORMAL,
                         .seeded = true,
                         .seed = 1,
                         .mode = mode,
                         .night = night,
                         .bot = bot_roster_find(&rig->data.bots, "expert")});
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
    static const Mode *const modes[] = {&classic_mode, &after_hours_mode, &tour_mode};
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

static void draw_with(bool graphics_card) {
    rig->as_if_accelerated = graphics_card;
    rig_empty_canvas(rig);
    do {
        rig_draw(rig);
        canvas_wait_for_art(&rig->canvas);
    } while (!canvas_frame_was_whole(&rig->canvas));
}

// Only rounding differs, once the cats have stopped walking. It can move a dancer's head by a
// pixel.
TEST(a_graphics_card_is_given_the_same_picture) {
    rig_launch(rig, "");
    rig_play(
        rig,
        (Plan){.difficulty = DIFFICULTY_EASY, .seeded = true, .seed = 1, .mode = &classic_mode});
    for (int call = 1; call <= 20; call++) {
        assert_true(rig_call(rig, true));
        rig_cat_is_vip(rig);
        rig_wait(rig, 0.7);
        if (call % 5 == 0) {
            draw_with(true);
            draw_and_keep();
            draw_with(false);
            assert_in_range(differences(rig->frame, 12, canvas_pixels(&rig->canvas, DOORWAY).x), 0,
                            AREA / 1000);
            assert_in_range(differences(rig->frame, 12, WIDTH), 0, AREA / 50);
        }
    }
}

TEST(a_frame_at_4x_blends_a_part_of_the_window_and_a_still_one_nothing) {
    FrameWork total = {0};
    watch(&classic_mode, 0);
    rig_wait(rig, 24);
    assert_int_equal(rig->app.ui.scene.club.zone, ZONE_4X);
    for (int frame = -RIG_FRAME_RATE; frame < RIG_FRAME_RATE; frame++) {
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
        rig_draw(rig);
        total.pixels_blended += frame < 0 ? 0 : renderer_work(rig->canvas.renderer).pixels_blended;
        total.textures_made += frame < 0 ? 0 : renderer_work(rig->canvas.renderer).textures_made;
    }
    assert_in_range(total.pixels_blended / RIG_FRAME_RATE, 1, AREA * 3 / 4);
    assert_in_range(total.textures_made / RIG_FRAME_RATE, 0, 4);

    rig_press(rig, BUTTON_PAUSE);
    rig_wait(rig, 2);
    rig_draw(rig);
    rig_draw(rig);
    const FrameWork still = renderer_work(rig->canvas.renderer);
    assert_int_equal(still.pixels_blended + still.pixels_copied + still.textures_made, 0);
}

static int64_t baked_in_next_frame(void) {
    rig_wait(rig, 1.0 / RIG_FRAME_RATE);
    rig_draw(rig);
    return renderer_work(rig->canvas.renderer).pixels_baked;
}

TEST(the_two_walking_cats_are_put_together_in_different_frames) {
    int64_t baked[3] = {0};
    rig_launch(rig, "");
    rig_play(
        rig,
        (Plan){.difficulty = DIFFICULTY_EASY, .seeded = true, .seed = 1, .mode = &classic_mode});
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_painted_over_the_last_is_the_frame_painted_afresh),
        cmocka_unit_test(a_graphics_card_is_given_the_same_picture),
        cmocka_unit_test(a_frame_at_4x_blends_a_part_of_the_window_and_a_still_one_nothing),
        cmocka_unit_test(the_two_walking_cats_are_put_together_in_different_frames),
    };
    rig = rig_open(ASSET_FOLDER, WIDTH, HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
