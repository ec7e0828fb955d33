// Frames stay right when SDL changes the surface under them, and when textures cannot be made.
#include "check.h"
#include "rig.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, AREA = WIDTH * HEIGHT, STAIN = 0x00FF00 };

static Rig *rig;
static Uint32 kept[AREA];

// SDL is refused any block of memory over these sizes.
static atomic_size_t most_for_textures = SIZE_MAX;
static atomic_size_t most_for_the_worker = SIZE_MAX;
static _Thread_local bool makes_textures;

// A graphics card refuses a texture over this size.
static atomic_size_t most_for_the_card = SIZE_MAX;

__typeof__(SDL_CreateTextureFromSurface)
    rationed_upload __asm__("__wrap_SDL_CreateTextureFromSurface");
__typeof__(SDL_CreateTextureFromSurface) real_upload __asm__("__real_SDL_CreateTextureFromSurface");

SDL_Texture *rationed_upload(SDL_Renderer *renderer, SDL_Surface *surface) {
    if ((size_t)surface->pitch * (size_t)surface->h > most_for_the_card) {
        SDL_OutOfMemory();
        return NULL;
    }
    return real_upload(renderer, surface);
}

static bool is_granted(size_t size) {
    return size <= (makes_textures ? most_for_textures : most_for_the_worker);
}

static void *rationed_malloc(size_t size) {
    return is_granted(size) ? malloc(size) : NULL;
}

static void *rationed_calloc(size_t count, size_t size) {
    return is_granted(count * size) ? calloc(count, size) : NULL;
}

static void *rationed_realloc(void *block, size_t size) {
    return is_granted(size) ? realloc(block, size) : NULL;
}

static void draw_with_all_art(void) {
    for (int round = 0; round < 6; round++) {
        rig_draw(rig);
        canvas_wait_for_art(&rig->canvas);
    }
}

static int begin_run(__attribute__((unused)) void **cmocka_state) {
    most_for_textures = most_for_the_worker = most_for_the_card = SIZE_MAX;
    rig->as_if_accelerated = false;
    rig_resize(rig, WIDTH, HEIGHT);
    rig_launch(rig, "");
    rig_play(
        rig,
        (Plan){.difficulty = DIFFICULTY_EASY, .seeded = true, .seed = 1, .mode = &classic_mode});
    rig_cat_is_vip(rig);
    rig_wait(rig, 1);
    draw_with_all_art();
    memcpy(kept, rig->frame->pixels, sizeof kept);
    return 0;
}

// The pixels in which some channel is further than `leeway` from the kept frame's.
static int differences(int leeway) {
    const Uint32 *pixels = rig->frame->pixels;
    int count = 0;
    for (int i = 0; i < AREA; i++) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            most =
                int_max(most, abs((int)(pixels[i] >> shift & 255) - (int)(kept[i] >> shift & 255)));
        }
        count += most > leeway;
    }
    return count;
}

// What shows through from an earlier frame is a smear.
static void assert_covers_the_last_frame(void) {
    SDL_FillRect(rig->frame, NULL, STAIN);
    memcpy(kept, rig_draw(rig)->pixels, sizeof kept);
    SDL_FillRect(rig->frame, NULL, ~(Uint32)STAIN & WHITE);
    rig_draw(rig);
    assert_int_equal(differences(0), 0);
}

TEST(a_surface_that_grows_in_place_is_painted_to_its_new_edges) {
    rig_empty_canvas(rig);
    rig->frame->w = WIDTH / 2;
    rig->frame->h = HEIGHT / 2;
    draw_with_all_art();
    rig->frame->w = WIDTH;
    rig->frame->h = HEIGHT;
    draw_with_all_art();
    assert_int_equal(differences(0), 0);
}

TEST(a_surface_that_is_wiped_in_place_is_painted_again) {
    SDL_FillRect(rig->frame, NULL, 0);
    rig_draw(rig);
    assert_int_equal(differences(0), 0);
}

static void assert_tells_the_cause_and_plays_on(void) {
    const int calls = rig->run.state.calls;
    rig_wait(rig, 0.5);
    assert_contains(rig->app.ui.message.text, "Out of memory");
    assert_true(rig->app.ui.message_left > 0);
    assert_true(rig->app.ui.curtain <= 0);
    assert_covers_the_last_frame();
    assert_true(rig_call(rig, true));
    assert_int_equal(rig->run.state.calls, calls + 1);
}

// A backdrop takes four bytes for each pixel of the window, and all else less than two.
static void lack_room_for_backdrops(atomic_size_t *most) {
    rig_empty_canvas(rig);
    *most = (size_t)AREA * 2;
    draw_with_all_art();
    assert_in_range(differences(48), 1, AREA / 20);
    assert_tells_the_cause_and_plays_on();
}

TEST(a_backdrop_with_no_room_for_its_texture_is_drawn_coarser) {
    rig->as_if_accelerated = true;
    lack_room_for_backdrops(&most_for_the_card);
}

TEST(a_backdrop_with_no_room_to_be_rasterised_is_drawn_coarser) {
    lack_room_for_backdrops(&most_for_the_worker);
}

TEST(with_hardly_any_textures_the_curtain_still_rises_on_clean_frames) {
    rig_empty_canvas(rig);
    rig->app.ui.curtain = 1;
    most_for_textures = 8192;
    draw_with_all_art();
    assert_tells_the_cause_and_plays_on();
}

TEST(a_shortage_is_told_once_and_the_picture_is_whole_again_after_it) {
    Error cause;
    rig_empty_canvas(rig);
    most_for_textures = (size_t)AREA / 4;
    draw_with_all_art();
    assert_true(canvas_take_shortage(&rig->canvas, &cause));
    for (int frame = 0; frame < 3 * RIG_FRAME_RATE; frame++) {
        rig_canvas(rig);
        canvas_wait_for_art(&rig->canvas);
    }
    assert_false(canvas_take_shortage(&rig->canvas, &cause));
    most_for_textures = SIZE_MAX;
    for (int frame = 0; frame < 4 * RIG_FRAME_RATE; frame++) {
        rig_canvas(rig);
    }
    draw_with_all_art();
    assert_int_equal(differences(0), 0);
}

TEST(a_line_with_no_ink_is_no_shortage) {
    static const char *const lines[] = {"", " ", "\u200b"};
    const TextStyle style = {TEXT_BODY, INK, ALIGN_LEFT, LETTERS_OUTLINED};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        text_sprite(rig_canvas(rig), style, phrase("%s", lines[i]));
    }
    assert_false(canvas_take_shortage(&rig->canvas, &(Error){0}));
}

#define RUN_TEST(name) cmocka_unit_test_setup(name, begin_run)

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(a_surface_that_grows_in_place_is_painted_to_its_new_edges),
        RUN_TEST(a_surface_that_is_wiped_in_place_is_painted_again),

        RUN_TEST(a_backdrop_with_no_room_for_its_texture_is_drawn_coarser),
        RUN_TEST(a_backdrop_with_no_room_to_be_rasterised_is_drawn_coarser),
        RUN_TEST(with_hardly_any_textures_the_curtain_still_rises_on_clean_frames),
        RUN_TEST(a_shortage_is_told_once_and_the_picture_is_whole_again_after_it),
        RUN_TEST(a_line_with_no_ink_is_no_shortage),
    };
    makes_textures = true;
    SDL_SetMemoryFunctions(rationed_malloc, rationed_calloc, rationed_realloc, free);
    rig = rig_open(ASSET_FOLDER, WIDTH, HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
