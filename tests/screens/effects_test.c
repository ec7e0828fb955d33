// The limits on the special effects, checked on frames of the whole game.
#include "check.h"
#include "rig.h"
#include "save/replay_file.h"
#include "scratch.h"
#include "shipped.h"
#include "view/layout.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 480, HEIGHT = 270, SECONDS = 4, FRAMES = SECONDS * RIG_FRAME_RATE };

// WCAG 2.3.1 counts a flash over a quarter of a ninth of the screen. These blocks are that size.
enum { BLOCKS_ACROSS = 6, BLOCKS = BLOCKS_ACROSS * BLOCKS_ACROSS };

static Rig *rig;
static double light[BLOCKS][FRAMES]; // relative luminance

static void measure(int frame_number) {
    static double linear[256];
    for (int i = 0; linear[255] == 0 && i < 256; i++) {
        linear[i] = pow(i / 255.0, 2.2);
    }
    const Uint32 *pixels = rig_draw(rig)->pixels;
    for (int block = 0; block < BLOCKS; block++) {
        light[block][frame_number] = 0;
    }
    for (int y = 0; y < HEIGHT; y += 3) {
        for (int x = 0; x < WIDTH; x += 2) {
            const Uint32 pixel = pixels[y * WIDTH + x];
            const int block =
                y * BLOCKS_ACROSS / HEIGHT * BLOCKS_ACROSS + x * BLOCKS_ACROSS / WIDTH;
            light[block][frame_number] +=
                (0.2126 * linear[pixel >> 16 & 255] + 0.7152 * linear[pixel >> 8 & 255] +
                 0.0722 * linear[pixel & 255]) *
                6 * BLOCKS / (WIDTH * HEIGHT);
        }
    }
}

// A flash is a rise and a fall, each of a tenth or more. Returns the most in any one second.
static int most_flashes(const double *levels) {
    int turned_at[FRAMES];
    int turns = 0;
    int most = 0;
    int direction = 0;
    double low = levels[0]; // both since the last turn
    double high = levels[0];
    for (int frame = 1; frame < FRAMES; frame++) {
        const double level = levels[frame];
        low = fmin(low, level);
        high = fmax(high, level);
        const bool rose = direction <= 0 && level - low >= 0.1;
        if (rose || (direction >= 0 && high - level >= 0.1)) {
            direction = rose ? 1 : -1;
            low = level;
            high = level;
            turned_at[turns++] = frame;
        }
        int recent = 0;
        while (recent < turns && turned_at[turns - 1 - recent] > frame - RIG_FRAME_RATE) {
            recent++;
        }
        most = int_max(most, (recent + 1) / 2);
    }
    return most;
}

static int frames_that_changed(void) {
    int count = 0;
    for (int frame = 1; frame < FRAMES; frame++) {
        bool changed = false;
        for (int block = 0; block < BLOCKS; block++) {
            changed = changed || light[block][frame] != light[block][frame - 1];
        }
        count += changed;
    }
    return count;
}

// A frozen picture is within any limit, so this one must keep moving, and flash at least once.
static void assert_within_flash_limit(void) {
    int most = 0;
    for (int block = 0; block < BLOCKS; block++) {
        const int flashes = most_flashes(light[block]);
        if (flashes > 3) {
            fail_msg("%d flashes in a second at column %d, row %d", flashes, block % BLOCKS_ACROSS,
                     block / BLOCKS_ACROSS);
        }
        most = int_max(most, flashes);
    }
    assert_in_range(most, 1, 3);
    assert_in_range(frames_that_changed(), FRAMES * 9 / 10, FRAMES);
}

static void start_run(const Mode *mode, const char *bot, uint64_t seed) {
    rig_launch(rig, "");
    rig_play(rig, (Plan){.difficulty = DIFFICULTY_NORMAL,
                         .seeded = true,
                         .seed = seed,
                         .mode = mode,
                         .bot = bot ? bot_roster_find(&rig->data.bots, bot) : NULL});
    rig_cat_is_vip(rig);
}

TEST(the_flash_counter_catches_a_strobe) {
    double strobe[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        strobe[frame] = 0.3 + 0.06 * sin(frame * 2 * 3.14159 * 4 / RIG_FRAME_RATE);
    }
    assert_true(most_flashes(strobe) >= 4);
}

static void leap_between_danger_and_4x(const Mode *mode, int night) {
    rig_launch(rig, "");
    rig_play(rig, (Plan){.difficulty = DIFFICULTY_NORMAL, .mode = mode, .night = night});
    rig_cat_is_vip(rig);
    int changes = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        rig->app.ui.scene.wanted_zone =
            rig->app.ui.scene.club.zone == ZONE_4X ? ZONE_DANGER : ZONE_4X;
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
        changes += rig->app.ui.scene.club.age == 0;
        measure(frame);
    }
    assert_true(changes >= SECONDS);
    assert_within_flash_limit();
}

TEST(a_meter_that_leaps_between_danger_and_4x_on_every_frame_does_not_strobe) {
    leap_between_danger_and_4x(&classic_mode, 0);
    leap_between_danger_and_4x(&after_hours_mode, 0);
    leap_between_danger_and_4x(&residency_mode, 0);
    for (int venue = 0; venue < VENUES; venue++) {
        leap_between_danger_and_4x(&tour_mode, venue * NIGHTS_A_VENUE);
    }
}

static void watch_the_expert(const Mode *mode) {
    start_run(mode, "expert", 3);
    rig_wait(rig, 24);
    assert_int_equal(rig->app.ui.scene.club.zone, ZONE_4X);
    const int calls = rig->run.state.calls;
    for (int frame = 0; frame < FRAMES; frame++) {
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
        measure(frame);
    }
    assert_true(rig->run.state.calls >= calls + 2);
    assert_within_flash_limit();
}

static void watch_the_fastest_calls(uint64_t seed, double after_seconds) {
    start_run(&classic_mode, "perfect", seed);
    rig_wait(rig, after_seconds);
    for (int frame = 0; frame < FRAMES; frame++) {
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
        measure(frame);
    }
    assert_within_flash_limit();
}

TEST(the_fastest_possible_calls_do_not_strobe_either) {
    watch_the_fastest_calls(3, 12);
    watch_the_fastest_calls(7, 0); // whose queue has many pale cats
}

// The staff act on one size each, and so keep lighting up and going dark.
TEST(nor_do_staff_tags_and_the_till_at_the_fastest_possible_calls) {
    rig_launch(rig, "");
    rig_play(rig, (Plan){&residency_mode, DIFFICULTY_NORMAL, .seeded = true, .seed = 3});
    RunDisplay *display = &rig->app.game.display;
    Run *run = &display->runner.playthrough.doors[0];
    RunSetup night = run->setup;
    Events events;
    night.rules.room.seats = SEATS_MAX;
    for (int slot = 0; slot < STAFF_SLOTS; slot++) {
        night.terms.hand.at[slot].card = (Card){{"baldwin"},
                                                .when = {WHEN_SIZE, slot / 3, .attributes = 0},
                                                .effects[EFFECT_MULTIPLY] = 2 * THOUSAND};
    }
    run_start(run, &night, &events);
    display->view = run_view_start(run, display->name);
    rig_cat_is_vip(rig);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (rig->cat_waiting) {
            rig_call(rig, true);
        } else {
            rig_wait(rig, 1.0 / RIG_FRAME_RATE);
        }
        measure(frame);
    }
    assert_true(run->state.calls >= 2 * SECONDS && run->state.seating.room.taken >= 2);
    assert_within_flash_limit();
}

TEST(nor_does_a_residencys_replay_at_any_speed) {
    const Path path = scratch_path("residency.replay");
    Error error;
    start_run(&residency_mode, "expert", 3);
    runner_finish(&rig->app.game.display.runner);
    const Replay replay = runner_replay(&rig->app.game.display.runner);
    Bytes bytes = {0};
    assert_true(replay_encode(&replay, &bytes, &error) &&
                file_replace_ordinary(path.text, bytes.data, bytes.size, &error));
    bytes_free(&bytes);
    rig_launch(rig, "");
    rig_give(rig, (Input){INPUT_DROP, .path = path.text});
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "replay");
    for (int speed = 2; speed <= 8; speed *= 2) {
        rig_press(rig, BUTTON_UP);
        for (int frame = 0; frame < FRAMES; frame++) {
            rig_wait(rig, 1.0 / RIG_FRAME_RATE);
            measure(frame);
        }
        assert_within_flash_limit();
    }
}

TEST(an_expert_at_4x_sees_at_most_three_flashes_a_second) {
    watch_the_expert(&classic_mode);
    watch_the_expert(&after_hours_mode);
}

static bool same_pixels(const SDL_Surface *one, const SDL_Surface *other, Box box) {
    const SDL_Rect area = canvas_pixels(&rig->canvas, box);
    bool same = true;
    for (int y = area.y; y < area.y + area.h; y++) {
        const int start = y * WIDTH + area.x;
        same = same && memcmp((Uint32 *)one->pixels + start, (Uint32 *)other->pixels + start,
                              (size_t)area.w * sizeof(Uint32)) == 0;
    }
    return same;
}

TEST(sparks_cover_neither_the_cat_nor_the_clipboard) {
    start_run(&classic_mode, NULL, 3);
    SDL_Surface *calm = SDL_DuplicateSurface(rig_draw(rig));
    sparks_burst(&rig->app.ui.scene.sparks, PICTURE_PUFF, (Box){200, 300, 700, 100}, SPARKS_MAX, 0);
    const SDL_Surface *stormy = rig_draw(rig);
    assert_false(same_pixels(calm, stormy, (Box){200, 280, 150, 100}));
    assert_true(same_pixels(calm, stormy, (Box){480, 280, 160, 90}));
    assert_true(same_pixels(calm, stormy, PAPER_SHEET));
    SDL_FreeSurface(calm);
}

TEST(a_seed_plays_the_same_with_all_the_effects_as_with_none) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 3);
    Bot bot = bot_start(bot_roster_find(&rig->data.bots, "regular"), setup.seed);
    Run bare;
    Events events;
    run_start(&bare, &setup, &events);
    while (bare.state.ending == ENDING_NONE) {
        run_step(&bare, bot_act(&bot, &setup.rules, &bare.state), &events);
    }
    start_run(&classic_mode, "regular", 3);
    rig_wait(rig, (double)bare.state.tick / TICK_RATE + 1);
    assert_string_equal(rig_screen(rig), "game over");
    assert_int_equal(rig->run.state.tick, bare.state.tick);
    assert_int_equal(rig->run.state.score, bare.state.score);
}

TEST(nor_do_two_doors_with_their_dogs_and_blackouts_or_a_torn_list) {
    const Mode *const modes[] = {&versus_mode, &co_op_mode};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        rig_launch(rig, "");
        rig_play(rig, (Plan){modes[i], .seeded = true, .seed = 7,
                             .bot = bot_roster_find(&rig->data.bots, "perfect"),
                             .players[1].bot = "perfect"});
        rig_wait(rig, 7);
        for (int spell = 0; spell < 3; spell++) {
            for (int frame = 0; frame < FRAMES; frame++) {
                rig_wait(rig, 1.0 / RIG_FRAME_RATE);
                measure(frame);
            }
            assert_within_flash_limit();
        }
    }
}

static void watch(void) {
    rig_draw(rig);
    canvas_wait_for_art(&rig->canvas);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (rig->cat_waiting && frame % 30 == 0) {
            rig_call(rig, true);
        }
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
        measure(frame);
    }
    assert_within_flash_limit();
}

TEST(nor_do_the_headliners_at_the_door_or_on_the_stage) {
    for (int night = NIGHTS_A_VENUE - 1; night < NIGHTS; night += NIGHTS_A_VENUE) {
        rig_launch(rig, "");
        rig_play(rig, (Plan){&tour_mode, .night = night});
        rig_cat_is_vip(rig);
        while (rig->run.state.night.guests < night_quota(&rig->run.setup.rules)) {
            assert_true(rig_call(rig, true));
        }
        watch();
        watch();
        while (strcmp(rig_screen(rig), "play") == 0) {
            rig_call(rig, true);
            rig_wait(rig, 0.1);
        }
        watch();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flash_counter_catches_a_strobe),
        cmocka_unit_test(the_fastest_possible_calls_do_not_strobe_either),
        cmocka_unit_test(a_meter_that_leaps_between_danger_and_4x_on_every_frame_does_not_strobe),
        cmocka_unit_test(nor_do_staff_tags_and_the_till_at_the_fastest_possible_calls),
        SCRATCH_TEST(nor_does_a_residencys_replay_at_any_speed),
        cmocka_unit_test(an_expert_at_4x_sees_at_most_three_flashes_a_second),
        cmocka_unit_test(sparks_cover_neither_the_cat_nor_the_clipboard),
        cmocka_unit_test(a_seed_plays_the_same_with_all_the_effects_as_with_none),
        cmocka_unit_test(nor_do_two_doors_with_their_dogs_and_blackouts_or_a_torn_list),
        cmocka_unit_test(nor_do_the_headliners_at_the_door_or_on_the_stage),
    };
    rig = rig_open(ASSET_FOLDER, WIDTH, HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
