// The way from screen to screen, and what is saved along it.
#include "platform/clock.h"
#include "playing.h"
#include "view/layout.h"

static const Plan normal = {.mode = &classic_mode, .difficulty = DIFFICULTY_NORMAL};

static void pause_and_resume(void) {
    rig_press(rig, BUTTON_PAUSE);
    assert_screen("pause");
    rig_press(rig, BUTTON_PAUSE);
    rig_wait(rig, 2);
}

TEST(the_first_play_is_the_tutorial_and_later_ones_are_runs_on_easy) {
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("tutorial");
    rig_press(rig, BUTTON_PAUSE);
    assert_screen("play");
    rig_launch(rig, scratch_folder());
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
    rig_cat_is_vip(rig);
    assert_int_equal(rig->run.setup.difficulty, DIFFICULTY_EASY);
}

static void take_the_tutorial(double seconds_a_cat) {
    rig_press(rig, BUTTON_CONFIRM);
    for (int i = 0; i < rig->data.basics.lessons.script.count; i++) {
        rig_cat_is_vip(rig);
        rig_call(rig, false);
        rig_wait(rig, seconds_a_cat);
        rig_draw(rig);
        assert_int_equal(rig->run.state.calls, i);
        rig_call(rig, true);
    }
    rig_wait(rig, 1);
    assert_screen("tutorial");
    assert_int_equal(rig->app.ui.scene.club.zone, ZONE_4X);
}

TEST(the_tutorial_ends_on_4x_even_for_a_slow_player_who_errs_on_every_cat) {
    take_the_tutorial(40);
}

TEST(the_tutorial_takes_under_a_minute_at_four_seconds_a_cat_and_saves_no_score) {
    const double start = rig->canvas.seconds;
    take_the_tutorial(4);
    rig_wait(rig, 3);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
    assert_true(rig->canvas.seconds - start < 60);
    assert_int_equal(rig->saves.records.table_count, 0);
}

TEST(the_chosen_difficulty_is_remembered) {
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("difficulty");
    for (int i = 0; i < 5; i++) {
        rig_press(rig, BUTTON_RIGHT);
    }
    rig_draw(rig);
    rig_press(rig, BUTTON_CONFIRM);
    rig_launch(rig, scratch_folder());
    assert_int_equal(rig->saves.habits.difficulty, DIFFICULTY_HARD);
}

TEST(a_press_skips_the_count_in_and_judges_nobody) {
    rig_play(rig, normal);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_RIGHT);
    rig_wait(rig, 0.5);
    assert_true(rig->cat_waiting);
    assert_int_equal(rig->run.state.calls, 0);
}

TEST(a_call_is_judged_in_the_frame_of_its_press_and_a_held_key_is_not) {
    start_run(normal);
    rig_give(rig, (Input){INPUT_PRESS, BUTTON_RIGHT, .repeat = true});
    assert_int_equal(rig->run.state.calls, 0);
    rig_press(rig, BUTTON_RIGHT);
    assert_int_equal(rig->run.state.calls, 1);
    rig_cat_is_vip(rig);
    rig_give(rig, (Input){INPUT_CLICK, .pointer = box_centre(REFUSE_BUTTON)});
    assert_int_equal(rig->run.state.calls, 2);
}

TEST(losing_the_window_or_the_pad_pauses_and_no_tick_passes) {
    start_run(normal);
    for (InputKind kind = INPUT_FOCUS_LOST; kind <= INPUT_PAD_LOST; kind++) {
        rig_give(rig, (Input){.kind = kind});
        assert_screen("pause");
        rig_wait(rig, 100);
        rig_press(rig, BUTTON_CONFIRM);
        rig_wait(rig, 1.8);
    }
    rig_call(rig, true);
    assert_in_range(rig->run.state.tick, 1, TICK_RATE / 2);
}

TEST(a_game_that_was_suspended_comes_back_paused) {
    start_run(normal);
    app_update(&rig->app, (int64_t)5 * SECOND);
    assert_screen("pause");
}

TEST(the_mouse_works_the_tutorials_button_and_picks_a_replay) {
    rig_press(rig, BUTTON_CONFIRM);
    rig_give(rig, (Input){INPUT_CLICK, .pointer = {190, 298}});
    assert_int_equal(rig->run.state.right_calls, 1);
    start_run(normal);
    score_at_least(1);
    wait_for_the_end();
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_DOWN);
    rig_give(rig, (Input){INPUT_POINT, .pointer = {840, 660}});
    rig_give(rig, (Input){INPUT_CLICK, .pointer = {840, 660}});
    assert_screen("run report");
    rig_give(rig, (Input){INPUT_CLICK, .pointer = {880, 206}});
    assert_screen("replay");
}

TEST(a_paused_run_shows_nothing_of_its_cats_or_its_list) {
    SDL_Surface *frames[2];
    for (int seed = 0; seed < 2; seed++) {
        start_run((Plan){.difficulty = DIFFICULTY_NORMAL,
                         .seeded = true,
                         .seed = (uint64_t)seed,
                         .mode = &classic_mode});
        rig_press(rig, BUTTON_PAUSE);
        rig_wait(rig, 5);
        rig->canvas.seconds = 0;
        rig->canvas.beats = 0;
        frames[seed] = SDL_DuplicateSurface(rig_draw(rig));
    }
    assert_memory_equal(frames[0]->pixels, frames[1]->pixels,
                        (size_t)frames[0]->pitch * (size_t)frames[0]->h);
    SDL_FreeSurface(frames[0]);
    SDL_FreeSurface(frames[1]);
}

TEST(the_fourth_pause_moves_a_run_to_the_assisted_table) {
    for (int pauses = 3; pauses <= 4; pauses++) {
        start_run(normal);
        score_at_least(1);
        for (int i = 0; i < pauses; i++) {
            assert_true(rig_call(rig, true));
            pause_and_resume();
        }
        wait_for_the_end();
        assert_int_equal(table_of("classic-normal").count, 1);
        assert_int_equal(table_of("classic-normal-assisted").count, pauses - 3);
    }
}

TEST(a_run_is_saved_before_its_initials_are_asked_for) {
    start_run(normal);
    score_at_least(50);
    wait_for_the_end();
    assert_screen("initials");
    assert_int_equal(table_of("classic-normal").entries[0].score, rig->run.state.score);
    rig_type(rig, "ZOX");
    rig_press(rig, BUTTON_ERASE);
    rig_type(rig, "E");
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("high scores");
    rig_draw(rig);
    rig_launch(rig, scratch_folder());
    assert_string_equal(table_of("classic-normal").entries[0].name.text, "ZOE");
}

TEST(one_press_signs_and_starts_the_next_run_after_a_top_ten_score) {
    start_run(normal);
    score_at_least(1);
    wait_for_the_end();
    rig_type(rig, "ZOE");
    rig_press(rig, BUTTON_AGAIN);
    assert_screen("play");
    assert_string_equal(table_of("classic-normal").entries[0].name.text, "ZOE");
}

TEST(a_pad_picks_initials_starting_from_the_last_ones) {
    static const Button presses[] = {BUTTON_UP,   BUTTON_CONFIRM, BUTTON_DOWN,   BUTTON_CONFIRM,
                                     BUTTON_BACK, BUTTON_CONFIRM, BUTTON_CONFIRM};
    rig->canvas.device = DEVICE_XBOX;
    start_run(normal);
    score_at_least(1);
    wait_for_the_end();
    for (int i = 0; i < COUNT_OF(presses); i++) {
        assert_screen("initials");
        rig_press(rig, presses[i]);
    }
    assert_screen("high scores");
    assert_string_equal(table_of("classic-normal").entries[0].name.text, "D9T");
}

TEST(hammering_through_the_end_types_nothing_and_skips_nothing) {
    start_run(normal);
    score_at_least(1);
    while (strcmp(rig_screen(rig), "play") == 0) {
        if (rig->cat_waiting) {
            rig_call(rig, false);
        }
        rig_wait(rig, 0.1);
    }
    rig_press(rig, BUTTON_CONFIRM);
    for (int i = 0; i < 40; i++) {
        rig_give(rig, (Input){INPUT_PRESS, BUTTON_RIGHT | BUTTON_LET_IN, .letter = 'D'});
        rig_wait(rig, i < 20 ? 0.1 : 0.6);
    }
    assert_screen("initials");
    rig_press(rig, BUTTON_CONFIRM);
    assert_string_equal(table_of("classic-normal").entries[0].name.text, "CAT");
}

TEST(one_press_starts_the_next_run_and_unranked_runs_are_not_saved) {
    const Plan plans[] = {
        normal, // which scores nothing
        {&classic_mode, DIFFICULTY_NORMAL, .seeded = true, .seed = 1},
        {&classic_mode, DIFFICULTY_NORMAL, .bot = bot_roster_find(&rig->data.bots, "novice")},
    };
    for (int i = 0; i < COUNT_OF(plans); i++) {
        start_run(plans[i]);
        score_at_least(plans[i].seeded);
        wait_for_the_end();
        assert_screen("game over");
        rig_press(rig, BUTTON_CONFIRM);
        assert_screen("play");
    }
    assert_int_equal(rig->saves.records.table_count, 0);
}

TEST(every_way_out_of_a_run_keeps_its_score) {
    for (int item = 1; item <= 2; item++) {
        start_run(normal);
        score_at_least(1);
        rig_press(rig, BUTTON_PAUSE);
        for (int i = 0; i < item; i++) {
            rig_press(rig, BUTTON_DOWN);
        }
        rig_press(rig, BUTTON_CONFIRM);
        assert_screen(item == 1 ? "play" : "game over");
        assert_int_equal(table_of("classic-normal").count, item);
    }
    rig_wait(rig, 2);
    start_run(normal);
    score_at_least(1);
    rig_give(rig, (Input){.kind = INPUT_QUIT});
    assert_screen("none");
    assert_int_equal(table_of("classic-normal").count, 3);
}

TEST(with_unusable_records_the_game_plays_on_and_asks_for_no_initials) {
    rig_quit(rig);
    assert_true(folder_make(scratch_path("records.db").text, &(Error){0}));
    rig_launch(rig, scratch_folder());
    assert_false(rig->saves.saving);
    start_run(normal);
    score_at_least(1);
    wait_for_the_end();
    assert_screen("game over");
}

TEST(pop_ups_with_no_call_between_them_are_one_pause) {
    start_run(normal);
    score_at_least(1);
    for (int i = 0; i < 6; i++) {
        rig_give(rig, (Input){.kind = INPUT_FOCUS_LOST});
        assert_screen("pause");
        rig_press(rig, BUTTON_CONFIRM);
        rig_wait(rig, 2);
    }
    wait_for_the_end();
    assert_int_equal(table_of("classic-normal").count, 1);
}

TEST(each_change_of_list_gives_back_one_pause_up_to_three) {
    static const struct {
        int before, changes, after;
        bool assisted;
    } runs[] = {
        {3, 1, 1, false}, {3, 1, 2, true}, {3, 2, 2, false}, {0, 2, 4, true}, {4, 1, 1, true}};
    int assisted = 0;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        start_run(normal);
        for (int taken = 0; taken < runs[i].before + runs[i].after; taken++) {
            while (taken >= runs[i].before && rig->run.state.list_changes < runs[i].changes) {
                assert_true(rig_call(rig, true));
            }
            assert_true(rig_call(rig, true));
            pause_and_resume();
        }
        score_at_least(1);
        wait_for_the_end();
        assisted += runs[i].assisted;
        assert_int_equal(table_of("classic-normal-assisted").count, assisted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_first_play_is_the_tutorial_and_later_ones_are_runs_on_easy),
        GAME_TEST(the_tutorial_ends_on_4x_even_for_a_slow_player_who_errs_on_every_cat),
        GAME_TEST(the_tutorial_takes_under_a_minute_at_four_seconds_a_cat_and_saves_no_score),
        GAME_TEST(the_chosen_difficulty_is_remembered),
        GAME_TEST(a_press_skips_the_count_in_and_judges_nobody),
        GAME_TEST(a_call_is_judged_in_the_frame_of_its_press_and_a_held_key_is_not),
        GAME_TEST(losing_the_window_or_the_pad_pauses_and_no_tick_passes),
        GAME_TEST(a_game_that_was_suspended_comes_back_paused),
        GAME_TEST(the_mouse_works_the_tutorials_button_and_picks_a_replay),
        GAME_TEST(a_paused_run_shows_nothing_of_its_cats_or_its_list),
        GAME_TEST(the_fourth_pause_moves_a_run_to_the_assisted_table),
        GAME_TEST(a_run_is_saved_before_its_initials_are_asked_for),
        GAME_TEST(one_press_signs_and_starts_the_next_run_after_a_top_ten_score),
        GAME_TEST(a_pad_picks_initials_starting_from_the_last_ones),
        GAME_TEST(hammering_through_the_end_types_nothing_and_skips_nothing),
        GAME_TEST(one_press_starts_the_next_run_and_unranked_runs_are_not_saved),
        GAME_TEST(every_way_out_of_a_run_keeps_its_score),
        GAME_TEST(with_unusable_records_the_game_plays_on_and_asks_for_no_initials),

        GAME_TEST(pop_ups_with_no_call_between_them_are_one_pause),
        GAME_TEST(each_change_of_list_gives_back_one_pause_up_to_three),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
