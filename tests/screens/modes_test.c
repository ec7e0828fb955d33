// Daily, Practice, replays and the attract mode, as a player meets them.
#include "playing.h"
#include "save/kept_replays.h"
#include "save/replay_file.h"

enum { DAY = 24 * 60 * 60 };

static const Plan normal = {.mode = &classic_mode, .difficulty = DIFFICULTY_NORMAL};
static const Plan daily = {.mode = &daily_mode};

// The tick of the next thing to happen in the run that is on show.
static int next_tick(void) {
    const int last = rig->run.state.tick;
    for (int i = 0; i < 10 * RIG_FRAME_RATE && rig->run.state.tick == last; i++) {
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
    }
    return rig->run.state.tick;
}

// Saves the novice's run, with those attributes, as a file in the scratch folder.
static Path novice_replay(const Catalogue *catalogue) {
    const Path path = scratch_path("novice.replay");
    const Plan plan = {&classic_mode, DIFFICULTY_NORMAL, .seed = 2,
                       .bot = bot_roster_find(&rig->data.bots, "novice")};
    PlaythroughSetup setup;
    Moves moves = {0};
    Runner runner;
    Bytes bytes;
    Error error;
    assert_succeeds(playthrough_set_up(&setup, &plan, &rig->data.rulebook, &error), error);
    setup.catalogue = catalogue;
    runner_start(&runner, &setup);
    runner.recording = &moves;
    runner_use_bot(&runner, 0, plan.bot, plan.seed);
    runner_finish(&runner);
    const Replay replay = runner_replay(&runner);
    assert_succeeds(replay_encode(&replay, &bytes, &error) &&
                        file_replace_ordinary(path.text, bytes.data, bytes.size, &error),
                    error);
    bytes_free(&bytes);
    moves_free(&moves);
    return path;
}

static DailyRecord today(void) {
    return daily_on(&rig->saves.records.daily[SERIES_DAILY], daily_day(rig->app.ui.unix_time));
}

static void watch_novice(void) {
    drop(novice_replay(&rig->data.catalogue).text);
    assert_screen("replay");
}

TEST(a_table_entry_keeps_a_replay_that_verifies_and_plays_from_the_high_scores) {
    start_run(normal);
    score_at_least(200);
    wait_for_the_end();
    const RunState played = rig->run.state;
    Path path;
    Error error;
    assert_true(kept_replay_path(&path, scratch_folder(),
                                 table_of("classic-normal").entries[0].run_id, &error));
    Replay *replay = replay_file_read(path.text, &error);
    assert_succeeds(replay && replay_verify(replay, NULL, &error), error);
    replay_free(replay);

    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("replay");
    assert_int_equal(rig->run.state.score, 0);
    rig_wait(rig, (double)played.tick / TICK_RATE + 1);
    assert_int_equal(rig->run.state.score, played.score);
    assert_int_equal(rig->run.state.tick, played.tick);
    rig_press(rig, BUTTON_BACK);
    assert_screen("run report");
    assert_int_equal(table_of("classic-normal").count, 1);
}

TEST(watching_a_replay_or_a_bot_writes_nothing) {
    watch_novice();
    rig_wait(rig, 400);
    assert_int_equal(rig->run.state.ending, ENDING_EMPTY);
    start_run((Plan){.mode = &daily_mode, .bot = bot_roster_find(&rig->data.bots, "novice")});
    wait_for_the_end();
    assert_false(scratch_has("records.db"));
    assert_false(scratch_has("replays"));
}

TEST(a_replay_pauses_and_runs_at_each_speed) {
    static const double speeds[] = {1, 2, 4, 8, 0.5};
    watch_novice();
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        const int from = next_tick();
        const double started = rig->canvas.seconds;
        rig_wait(rig, 3);
        const int ticks = next_tick() - from;
        const double expected = speeds[i] * (rig->canvas.seconds - started) * TICK_RATE;
        assert_in_range(ticks, (int)(expected * 0.95), (int)(expected * 1.05));
        rig_press(rig, BUTTON_UP);
    }
    rig_press(rig, BUTTON_CONFIRM);
    const int paused_at = rig->run.state.tick;
    assert_int_equal(next_tick(), paused_at);
}

TEST(seeking_moves_five_seconds_and_the_jump_lands_just_before_a_wrong_call) {
    watch_novice();
    for (int i = 0; i < 8; i++) {
        rig_press(rig, i < 6 ? BUTTON_RIGHT : BUTTON_LEFT);
    }
    assert_in_range(next_tick(), 20 * TICK_RATE, 25 * TICK_RATE);
    for (int jump = 0; jump < 2; jump++) {
        const int wrong = rig->run.state.calls - rig->run.state.right_calls;
        rig_press(rig, BUTTON_DOWN);
        rig_wait(rig, 1.6);
        assert_int_equal(rig->run.state.calls - rig->run.state.right_calls, wrong + 1);
    }
}

TEST(a_replay_from_another_catalogue_plays_if_its_cats_can_be_drawn) {
    const Catalogue *own = &rig->data.catalogue;
    Catalogue other = {0};
    Error error;
    for (int i = own->count - 1; i > 0; i--) {
        const Attribute *each = &own->attributes[i];
        assert_true(
            catalogue_add(&other, each->slot, strchr(each->id, ':') + 1, each->name, &error));
    }
    drop(novice_replay(&other).text);
    assert_screen("replay");
    assert_string_equal(rig->canvas.catalogue->attributes[0].id, other.attributes[0].id);

    assert_true(catalogue_add(&other, SLOT_HAT, "fez", "Fez", &error));
    drop(novice_replay(&other).text);
    assert_screen("title");
    assert_contains(rig->app.ui.message.text, "no picture of hat:fez");
    assert_ptr_equal(rig->canvas.catalogue, own);
}

TEST(a_dropped_file_never_breaks_into_a_run_and_a_wrong_one_is_explained) {
    scratch_write("holiday.jpg", "\xff\xd8\xff\xe0\0\x10JFIF", 10);
    drop(scratch_path("holiday.jpg").text);
    assert_screen("title");
    assert_contains(rig->app.ui.message.text, "holiday.jpg");
    start_run(normal);
    drop(novice_replay(&rig->data.catalogue).text);
    assert_screen("play");
}

TEST(only_the_first_daily_of_a_day_is_ranked_and_days_in_a_row_make_a_streak) {
    for (int day = 1; day <= 2; day++) {
        rig->app.ui.unix_time += DAY;
        for (int attempt = 1; attempt <= 2; attempt++) {
            start_run(daily);
            assert_int_equal(rig->run.setup.seed, daily_seed(daily_day(rig->app.ui.unix_time)));
            score_at_least((int64_t)attempt * 100);
            wait_for_the_end();
            assert_screen(attempt == 1 ? "initials" : "game over");
        }
        assert_int_equal(table_of("daily-normal").count, day);
        assert_int_equal(today().streak_days, day);
        assert_true(table_of("daily-normal").entries[0].score < 200);
    }
}

TEST(leaving_a_daily_uses_up_the_day_but_leaving_its_count_in_does_not) {
    rig_play(rig, daily);
    rig_wait(rig, 1);
    rig_launch(rig, scratch_folder());
    assert_int_equal(today().attempts, 0);
    start_run(daily);
    start_run(daily);
    score_at_least(1);
    wait_for_the_end();
    assert_int_equal(today().attempts, 2);
    assert_int_equal(table_of("daily-normal").count, 0);
}

TEST(practice_never_drains_enters_no_table_and_feeds_the_drill) {
    start_run((Plan){.difficulty = DIFFICULTY_NORMAL, .mode = &practice_mode});
    rig_wait(rig, 120);
    rig_call(rig, true);
    assert_true(rig->run.state.meter >= 45 * METER_POINT);
    const AttributeSet missed = rig->run.state.list.sides[SIDE_VIP].rows[0];
    for (int i = 0; i < 20; i++) {
        const bool vip = rig_cat_is_vip(rig);
        rig_call(rig, !(vip && (rig->run.state.queue[0].cat & missed)));
    }
    rig_launch(rig, scratch_folder());
    assert_int_equal(rig->saves.records.table_count, 0);
    open_mode(&practice_mode);
    assert_screen("practice");
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    rig_cat_is_vip(rig);
    assert_true(rig->run.setup.drill & missed);
}

TEST(an_idle_title_shows_a_bot_then_the_tables_and_any_press_ends_that) {
    rig_wait(rig, 40);
    assert_screen("attract");
    assert_true(rig->run.state.score > 0);
    rig_wait(rig, 10);
    rig_draw(rig);
    rig_wait(rig, 11);
    assert_screen("title");
    assert_true(ui_dozes(&rig->app.ui));
    rig_wait(rig, 30);
    assert_screen("title");
    rig_press(rig, BUTTON_LEFT);
    assert_false(ui_dozes(&rig->app.ui));
    rig_wait(rig, 21);
    assert_screen("attract");
    rig_press(rig, BUTTON_LEFT);
    assert_screen("title");
    assert_false(scratch_has("records.db"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_table_entry_keeps_a_replay_that_verifies_and_plays_from_the_high_scores),
        GAME_TEST(watching_a_replay_or_a_bot_writes_nothing),
        GAME_TEST(a_replay_pauses_and_runs_at_each_speed),
        GAME_TEST(seeking_moves_five_seconds_and_the_jump_lands_just_before_a_wrong_call),
        GAME_TEST(a_replay_from_another_catalogue_plays_if_its_cats_can_be_drawn),
        GAME_TEST(a_dropped_file_never_breaks_into_a_run_and_a_wrong_one_is_explained),
        GAME_TEST(only_the_first_daily_of_a_day_is_ranked_and_days_in_a_row_make_a_streak),
        GAME_TEST(leaving_a_daily_uses_up_the_day_but_leaving_its_count_in_does_not),
        GAME_TEST(practice_never_drains_enters_no_table_and_feeds_the_drill),
        GAME_TEST(an_idle_title_shows_a_bot_then_the_tables_and_any_press_ends_that),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
