// Two runs side by side in one window, each in a box of its own.
#include "check.h"
#include "rig.h"
#include "shipped.h"
#include "view/layout.h"
#include "view/run_view.h"

#include <stdlib.h>

enum { WIDTH = 960, HEIGHT = 540, HALF = WIDTH / 2, DOORS = 2, STAIN = 0x00FF00 };

static const Box halves[DOORS] = {{0, 0, 640, STAGE_HEIGHT}, {640, 0, 640, STAGE_HEIGHT}};

typedef struct {
    Run run;
    Scene scene;
    RunView view;
} Door;

static Rig *rig;
static Door doors[DOORS];

// It stops while the last cat is still on its way.
static void play(Door *door, uint64_t seed, int calls) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, seed);
    Run *run = &door->run;
    Events events;
    run_start(run, &setup, &events);
    scene_start(&door->scene, &rig->data.banter, ZONE_1X, seed);
    door->view = run_view_start(run, phrase("Door %d", (int)seed));
    for (int ticks_after = 0; ticks_after < TICK_RATE / 2;
         ticks_after += run->state.calls == calls) {
        const bool ready = run->state.waited_ticks > TICK_RATE / 2 && run->state.calls < calls;
        run_step(run, ready ? right_call(run) : ACTION_NONE, &events);
        for (int i = 0; i < events.count; i++) {
            scene_hear(&door->scene, run, &events.items[i]);
            run_view_hear(&door->view, run, &events.items[i]);
        }
        door->scene.wanted_zone = run_zone(run);
        scene_update(&door->scene, 1.0f / TICK_RATE);
        run_view_update(&door->view, run, 1.0f / TICK_RATE);
    }
}

static void draw_door(const Door *door, Box box) {
    run_view_draw(&door->view, &rig->canvas, box, &door->scene, &door->run,
                  (Showing){queue_of_run(&door->run, 0), .list = true});
}

// Each door that has a box is drawn, on a stain, once the art has come. The caller frees the frame.
static SDL_Surface *frame_of(const Box *first, const Box *second) {
    const Box *boxes[DOORS] = {first, second};
    for (int round = 0; round < 2; round++) {
        canvas_wait_for_art(&rig->canvas);
        Canvas *canvas = rig_canvas(rig);
        canvas_fill(canvas, canvas_window(canvas), STAIN, 1);
        for (int i = 0; i < DOORS; i++) {
            if (boxes[i]) {
                draw_door(&doors[i], *boxes[i]);
            }
        }
    }
    assert_true(canvas_frame_was_whole(&rig->canvas));
    return SDL_DuplicateSurface(rig_frame(rig));
}

static Uint32 pixel(const SDL_Surface *frame, int x, int y) {
    return ((const Uint32 *)frame->pixels)[y * frame->w + x] & WHITE;
}

// Between a half of each, from those columns on.
static int differences(const SDL_Surface *left, int left_x, const SDL_Surface *right, int right_x) {
    int count = 0;
    for (int i = 0; i < HALF * HEIGHT; i++) {
        count +=
            pixel(left, left_x + i % HALF, i / HALF) != pixel(right, right_x + i % HALF, i / HALF);
    }
    return count;
}

TEST(each_door_is_the_picture_that_a_window_of_its_size_would_show) {
    rig_resize(rig, WIDTH, HEIGHT);
    SDL_Surface *both = frame_of(&halves[0], &halves[1]);
    assert_true(differences(both, 0, both, HALF) > HALF * HEIGHT / 10);
    rig_resize(rig, HALF, HEIGHT);
    const Box window = canvas_window(&rig->canvas);
    for (int i = 0; i < DOORS; i++) {
        SDL_Surface *alone = i == 0 ? frame_of(&window, NULL) : frame_of(NULL, &window);
        assert_int_equal(differences(both, i * HALF, alone, 0), 0);
        SDL_FreeSurface(alone);
    }
    SDL_FreeSurface(both);
}

TEST(a_door_fills_its_box_and_leaves_the_rest_alone_with_either_renderer) {
    const Box box = {400, 120, 600, 240};
    rig_resize(rig, WIDTH, HEIGHT);
    const SDL_Rect inside = canvas_pixels(&rig->canvas, box);
    for (int i = 0; i < 2; i++) {
        rig->as_if_accelerated = i == 0;
        rig_resize(rig, WIDTH, HEIGHT);
        SDL_Surface *frame = frame_of(NULL, &box);
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            const SDL_Point point = {at % WIDTH, at / WIDTH};
            assert_int_equal(pixel(frame, point.x, point.y) != STAIN,
                             SDL_PointInRect(&point, &inside));
        }
        SDL_FreeSurface(frame);
    }
}

TEST(the_window_keeps_its_own_art_beside_doors_of_two_sizes) {
    const Box small = {700, 40, 320, 180};
    rig_resize(rig, WIDTH, HEIGHT);
    SDL_FreeSurface(frame_of(&halves[0], &small));
    Canvas *canvas = &rig->canvas;
    assert_float_equal(art_picture(&canvas->art, LOOK_CLASSIC, PICTURE_PAW).density, 0.75, 0.001);
    const Placement outside = canvas_enter(canvas, small);
    assert_float_equal(art_picture(&canvas->art, LOOK_CLASSIC, PICTURE_PAW).density, 0.1875, 0.001);
    canvas_leave(canvas, outside);
    SDL_FreeSurface(frame_of(&halves[0], &small));
    assert_int_equal(renderer_work(canvas->renderer).textures_made, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_door_is_the_picture_that_a_window_of_its_size_would_show),
        cmocka_unit_test(a_door_fills_its_box_and_leaves_the_rest_alone_with_either_renderer),
        cmocka_unit_test(the_window_keeps_its_own_art_beside_doors_of_two_sizes),

    };
    rig = rig_open(ASSET_FOLDER, WIDTH, HEIGHT);
    play(&doors[0], 1, 3);
    play(&doors[1], 2, 30);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
