// The options, and what each of them does to the game.
#include "playing.h"
#include "view/layout.h"

enum { PAGE_GENERAL, PAGE_CONTROLS, PAGE_ACCESS, PAGE_ASSISTS, PAGE_RECORDS };

static const Plan normal = {.mode = &classic_mode, .difficulty = DIFFICULTY_NORMAL};
static const Plan seeded = {
    .difficulty = DIFFICULTY_NORMAL, .seeded = true, .seed = 7, .mode = &classic_mode};

static void press_times(Buttons buttons, int times) {
    for (int i = 0; i < times; i++) {
        rig_press(rig, buttons);
    }
}

static void go_to_row(int page, int row) {
    assert_screen("options");
    press_times(BUTTON_RIGHT, page);
    press_times(BUTTON_DOWN, row + 1);
    rig_draw(rig);
}

static void open_from_title(int page, int row) {
    rig_choose(rig, ITEM_OPTIONS);
    go_to_row(page, row);
}

static void click(Point at) {
    rig_give(rig, (Input){INPUT_CLICK, .pointer = at});
}

static void finish_run(void) {
    score_at_least(1);
    wait_for_the_end();
}

// Of what is in that part of the stage.
static uint32_t picture_hash(Box box) {
    const SDL_Surface *frame = rig_draw(rig);
    const SDL_Rect area = canvas_pixels(&rig->canvas, box);
    uint32_t hash = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            hash = hash * 31 + (((const Uint32 *)frame->pixels)[y * frame->w + x] & 0xFFFFFF);
        }
    }
    return hash;
}

TEST(sliders_step_and_stop_at_their_ends) {
    open_from_title(PAGE_GENERAL, 0);
    press_times(BUTTON_LEFT, 3);
    rig_press(rig, BUTTON_DOWN);
    press_times(BUTTON_LEFT, 12);
    assert_int_equal(rig->settings.audio.music, 70);
    assert_int_equal(rig->settings.audio.effects, 0);
    open_from_title(PAGE_ASSISTS, 0);
    press_times(BUTTON_LEFT, 12);
    assert_int_equal(rig->settings.assist.speed, 50);
}

TEST(sound_in_the_background_is_off_until_it_is_asked_for) {
    assert_false(rig->settings.audio.in_background);
    open_from_title(PAGE_GENERAL, 2);
    rig_press(rig, BUTTON_CONFIRM);
    assert_true(rig->settings.audio.in_background);
}

TEST(only_window_sizes_that_fit_the_display_are_offered) {
    rig->app.ui.display = (WindowSize){1366, 768};
    open_from_title(PAGE_GENERAL, 4);
    rig_press(rig, BUTTON_RIGHT);
    assert_int_equal(rig->settings.display.window.width, 640);
    rig_press(rig, BUTTON_LEFT);
    assert_int_equal(rig->settings.display.window.height, 720);
}

TEST(each_accessibility_switch_has_a_setting_of_its_own_and_a_reset_asks_first) {
    const Settings usual = settings_default();
    open_from_title(PAGE_ACCESS, 0);
    for (int row = 0; row < 6; row++) {
        rig_press(rig, BUTTON_CONFIRM);
        rig_press(rig, BUTTON_DOWN);
    }
    const AccessibilitySettings opposite = {true, false, false, true, true, true};
    assert_memory_equal(&rig->settings.accessibility, &opposite, sizeof opposite);
    open_from_title(PAGE_RECORDS, 2);
    press_times(BUTTON_CONFIRM, 2);
    assert_false(settings_equal(&rig->settings, &usual));
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    assert_true(settings_equal(&rig->settings, &usual));
}

TEST(the_tables_are_cleared_only_on_a_deliberate_yes_and_can_be_restored) {
    start_run(normal);
    finish_run();
    open_from_title(PAGE_RECORDS, 3);
    press_times(BUTTON_CONFIRM, 7);
    assert_screen("question");
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_BACK);
    assert_int_equal(table_of("classic-normal").count, 1);
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(table_of("classic-normal").count, 0);
    rig_launch(rig, scratch_folder());
    open_from_title(PAGE_RECORDS, 4);
    press_times(BUTTON_CONFIRM, 2);
    assert_int_equal(table_of("classic-normal").count, 1);
}

static void set_speed_from_pause(Buttons way) {
    rig_press(rig, BUTTON_PAUSE);
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    go_to_row(PAGE_ASSISTS, 0);
    press_times(way, 10);
    press_times(BUTTON_BACK, 2);
    assert_screen("play");
}

static int ticks_in_two_seconds(void) {
    rig_wait(rig, 2);
    rig_call(rig, true);
    const int before = rig->run.state.tick;
    rig_wait(rig, 2 - 1.0 / RIG_FRAME_RATE);
    rig_call(rig, true);
    return rig->run.state.tick - before;
}

TEST(half_speed_takes_hold_at_once_and_the_run_stays_assisted_after_it) {
    start_run(normal);
    set_speed_from_pause(BUTTON_LEFT);
    assert_in_range(ticks_in_two_seconds(), TICK_RATE - 3, TICK_RATE + 3);
    set_speed_from_pause(BUTTON_RIGHT);
    assert_in_range(ticks_in_two_seconds(), 2 * TICK_RATE - 3, 2 * TICK_RATE + 3);
    finish_run();
    assert_int_equal(table_of("classic-normal").count, 0);
    assert_int_equal(table_of("classic-normal-assisted").count, 1);
}

TEST(an_assist_that_is_undone_within_the_pause_costs_nothing) {
    start_run(normal);
    set_speed_from_pause(BUTTON_LEFT);
    set_speed_from_pause(BUTTON_RIGHT);
    finish_run();
    assert_int_equal(table_of("classic-normal").count, 1);
}

TEST(highlighted_rows_are_an_assist_and_the_comforts_are_not) {
    rig->settings.accessibility = (AccessibilitySettings){true, false, false, true, true, true};
    start_run(normal);
    finish_run();
    assert_int_equal(table_of("classic-normal").count, 1);
    rig->settings.assist.highlight_rows = true;
    start_run(normal);
    while (!rig_cat_is_vip(rig)) {
        rig_call(rig, true);
    }
    rig_wait(rig, 1);
    const uint32_t highlighted = picture_hash(PAPER_SHEET);
    rig->settings.assist.highlight_rows = false;
    assert_int_not_equal(picture_hash(PAPER_SHEET), highlighted);
    finish_run();
    assert_int_equal(table_of("classic-normal-assisted").count, 1);
}

static void reach_4x(void) {
    start_run(seeded);
    while (rig->app.ui.scene.club.zone < ZONE_4X) {
        assert_true(rig_call(rig, true));
    }
    rig_cat_is_vip(rig);
}

TEST(with_reduced_motion_nothing_moves_at_4x_but_the_meter) {
    const Box below_the_hud = {0, 100, STAGE_WIDTH, 440};
    for (int reduced = 0; reduced <= 1; reduced++) {
        rig->settings.accessibility.reduced_motion = reduced;
        reach_4x();
        rig_wait(rig, 0.5);
        const uint32_t before = picture_hash(below_the_hud);
        rig_wait(rig, 0.1);
        assert_int_equal(picture_hash(below_the_hud) == before, reduced);
    }
}

TEST(each_comfort_changes_the_picture_at_once_and_back_again) {
    const Box stage = {0, 0, STAGE_WIDTH, STAGE_HEIGHT};
    AccessibilitySettings *access = &rig->settings.accessibility;
    bool *const switches[] = {&access->flashes, &access->plain_background, &access->large_text,
                              &access->attribute_words, &access->shake};
    reach_4x();
    for (int i = 0; i < COUNT_OF(switches); i++) {
        if (switches[i] == &access->shake) {
            rig_call(rig, false);
            rig_wait(rig, 0.04);
        }
        const uint32_t usual = picture_hash(stage);
        *switches[i] = !*switches[i];
        assert_int_not_equal(picture_hash(stage), usual);
        *switches[i] = !*switches[i];
        assert_int_equal(picture_hash(stage), usual);
    }
}

TEST(the_mouse_alone_plays_pauses_and_sets_options) {
    start_run(normal);
    while (rig->run.state.score == 0) {
        click(box_centre(rig_cat_is_vip(rig) ? ADMIT_BUTTON : REFUSE_BUTTON));
    }
    assert_int_equal(rig->run.state.right_calls, rig->run.state.calls);
    click(box_centre(PAUSE_BUTTON));
    assert_screen("pause");
    click((Point){box_centre(PAPER_SHEET).x, 428});
    assert_screen("options");
    click((Point){736, 200}); // the middle of the first slider
    assert_int_equal(rig->settings.audio.music, 50);
    click((Point){512, 127}); // the third tab
    click((Point){300, 200});
    assert_true(rig->settings.accessibility.reduced_motion);
    click((Point){130, 663});
    assert_screen("pause");
}

TEST(a_call_asks_for_a_rumble_and_a_bots_does_not) {
    start_run(normal);
    rig_call(rig, true);
    assert_int_equal(rig->app.ui.rumbles[0], RUMBLE_TAP);
    rig_call(rig, false);
    assert_int_equal(rig->app.ui.rumbles[0], RUMBLE_THUD);
    start_run((Plan){.difficulty = DIFFICULTY_NORMAL,
                     .bot = bot_roster_find(&rig->data.bots, "masher"),
                     .mode = &classic_mode});
    rig->app.ui.rumbles[0] = RUMBLE_NONE;
    rig_wait(rig, 3);
    assert_true(rig->run.state.calls > 0);
    assert_int_equal(rig->app.ui.rumbles[0], RUMBLE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(sliders_step_and_stop_at_their_ends),
        GAME_TEST(sound_in_the_background_is_off_until_it_is_asked_for),
        GAME_TEST(only_window_sizes_that_fit_the_display_are_offered),
        GAME_TEST(each_accessibility_switch_has_a_setting_of_its_own_and_a_reset_asks_first),
        GAME_TEST(the_tables_are_cleared_only_on_a_deliberate_yes_and_can_be_restored),
        GAME_TEST(half_speed_takes_hold_at_once_and_the_run_stays_assisted_after_it),
        GAME_TEST(an_assist_that_is_undone_within_the_pause_costs_nothing),
        GAME_TEST(highlighted_rows_are_an_assist_and_the_comforts_are_not),
        GAME_TEST(with_reduced_motion_nothing_moves_at_4x_but_the_meter),
        GAME_TEST(each_comfort_changes_the_picture_at_once_and_back_again),
        GAME_TEST(the_mouse_alone_plays_pauses_and_sets_options),
        GAME_TEST(a_call_asks_for_a_rumble_and_a_bots_does_not),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
