// Leaving a game and taking it up again, as a player meets that.
#include "playing.h"
#include "save/kept_replays.h"
#include "save/replay_file.h"

static const Plan normal = {&classic_mode, .difficulty = DIFFICULTY_NORMAL};

static const Playthrough *playthrough(void) {
    return live_game_playthrough(&rig->app.game);
}

static void relaunch_and_continue(void) {
    rig_launch(rig, scratch_folder());
    rig_draw(rig);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
}

// After a count-in, which no event follows.
static void call_rightly(int calls) {
    rig_wait(rig, 4);
    rig->run = playthrough()->doors[0];
    rig->cat_waiting = rig->run.state.shut_ticks == 0;
    for (int i = 0; i < calls; i++) {
        assert_true(rig_call(rig, true));
    }
}

TEST(a_game_of_any_mode_goes_on_where_it_was_left_after_a_count_in_that_spends_a_pause) {
    for (int i = 0; i < mode_count(); i++) {
        Plan plan = {mode_at(i), .difficulty = DIFFICULTY_NORMAL};
        if (plan.mode->has_two_players) {
            continue; // see couch_test.c
        }
        if (!mode_has_own_rules(plan.mode)) {
            plan = (Plan){&classic_mode,
                          .house = {rules_name("Mine"),
                                    .rules = *game_data_rules(&rig->data, &classic_mode, 0)}};
        }
        rig_play(rig, plan);
        call_rightly(6);
        const RunState left = playthrough()->doors[0].state;
        relaunch_and_continue();
        rig_wait(rig, 2);
        const RunState *state = &playthrough()->doors[0].state;
        assert_ptr_equal(playthrough()->setup.mode, mode_at(i));
        assert_true(state->tick == left.tick && state->score == left.score &&
                    state->meter == left.meter);
        assert_int_equal(pauses_left(&playthrough()->pauses), PAUSES_IN_HAND - 1);
        call_rightly(2);
        assert_int_equal(state->calls, 8);
    }
    rig_launch(rig, scratch_folder());
    assert_int_equal(rig->saves.games.count, mode_count() - 2);
}

TEST(finishing_updates_the_one_entry_and_its_replay_bears_the_name_that_signs_it) {
    start_run(normal);
    score_at_least(50);
    relaunch_and_continue();
    assert_int_equal(table_of("classic-normal").entries[0].score,
                     playthrough()->doors[0].state.score);
    call_rightly(8);
    wait_for_the_end();
    rig_type(rig, "ZOE");
    rig_launch(rig, scratch_folder());
    const ScoreTable table = table_of("classic-normal");
    assert_true(table.count == 1 && table.entries[0].score == rig->run.state.score);
    assert_int_equal(rig->saves.games.count, 0);

    Path path;
    Error error;
    assert_true(kept_replay_path(&path, scratch_folder(), table.entries[0].run_id, &error));
    Replay *replay = replay_file_read(path.text, &error);
    assert_succeeds(replay && replay_verify(replay, NULL, &error) &&
                        replay_proves_its_claim(replay, &error),
                    error);
    assert_int_equal(replay->claim.score, table.entries[0].score);
    assert_string_equal(replay->setup.players[0].initials.text, "ZOE");
    replay_free(replay);
}

TEST(the_count_of_pauses_is_saved_so_the_fourth_sitting_is_assisted) {
    rig_play(rig, normal);
    for (int sitting = 1; sitting <= 4; sitting++) {
        call_rightly(2);
        relaunch_and_continue();
        assert_int_equal(playthrough()->assisted, sitting == 4);
    }
    rig_launch(rig, scratch_folder());
    assert_true(table_of("classic-normal").count == 0 &&
                table_of("classic-normal-assisted").count == 1);
}

static void ask_for_a_new_game(void) {
    rig_launch(rig, scratch_folder());
    rig->saves.habits.tutorial_seen = true;
    rig_choose(rig, ITEM_CLASSIC);
    rig_press(rig, BUTTON_CONFIRM);
}

static void play_for_a_minute(void) {
    while (playthrough_ticks(playthrough()) < 60 * TICK_RATE) {
        assert_true(rig_call(rig, true));
    }
}

TEST(the_menu_asks_before_it_displaces_a_long_game_which_keeps_its_score) {
    start_run((Plan){.mode = &classic_mode});
    score_at_least(1);
    ask_for_a_new_game();
    assert_screen("play");
    play_for_a_minute();
    const int64_t score = rig->run.state.score;
    ask_for_a_new_game();
    assert_screen("question");
    rig_draw(rig);
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(playthrough()->doors[0].state.score, score);

    ask_for_a_new_game();
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    rig_wait(rig, 1);
    assert_int_equal(rig->saves.games.count, 1); // until the new one has begun
    call_rightly(0);
    assert_int_equal(rig->saves.games.count, 0);
    assert_true(table_of("classic-easy").count == 2 &&
                table_of("classic-easy").entries[0].score == score);
}

TEST(the_dailys_lobby_offers_the_ranked_try_which_a_retry_does_not_displace) {
    start_run((Plan){.mode = &daily_mode});
    score_at_least(1);
    const int64_t id = rig->app.game.id;
    start_run((Plan){.mode = &daily_mode});
    open_mode(&daily_mode);
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(rig->app.game.id, id);
    call_rightly(8);
    wait_for_the_end();
    assert_screen("initials");
    assert_int_equal(table_of("daily-normal").entries[0].score, rig->run.state.score);
}

TEST(a_game_that_another_copy_has_taken_up_is_refused_and_leaves_the_menu) {
    Lock lock;
    Error error;
    start_run(normal);
    rig_launch(rig, scratch_folder());
    replay_free(unfinished_claim(scratch_folder(), rig->saves.games.items[0].id, &lock, &error));
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("title");
    assert_contains(rig->app.ui.message.text, "another copy of the game");
    assert_int_equal(rig->saves.games.count, 0);
    lock_release(&lock);
}

TEST(a_marathon_that_the_release_left_goes_on_with_its_earlier_nights_only_stated) {
    rig_quit(rig);
    scratch_copy(FIXTURE_FOLDER "/records-version-4.db", "records.db");
    rig_launch(rig, scratch_folder());
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("briefing");
    rig_press(rig, BUTTON_CONFIRM);
    call_rightly(8);
    assert_true(playthrough_round(playthrough())->night == 1 &&
                pauses_left(&playthrough()->pauses) == 3);
    rig_launch(rig, scratch_folder());
    const ScoreTable table = table_of("marathon-normal");
    assert_true(table.count == 1 && table.entries[0].score > 1400 && table.entries[0].calls > 8);
    assert_int_equal(table.entries[0].score, rig->run.state.score);
}

TEST(a_game_goes_on_with_the_rules_that_it_began_with) {
    start_run(normal);
    score_at_least(50);
    Rules *rules = &rig->data.rules[mode_index(&classic_mode)][DIFFICULTY_NORMAL];
    rules->combo.bonus++;
    relaunch_and_continue();
    rules->combo.bonus--;
    assert_int_equal(playthrough()->doors[0].setup.rules.combo.bonus, rules->combo.bonus);
}

TEST(a_marathon_dealt_from_other_attributes_waits_for_them_and_bars_no_new_one) {
    start_run((Plan){.mode = &marathon_mode});
    score_at_least(1);
    rig_quit(rig);
    char *letter = rig->data.catalogue.attributes[0].id;
    ++*letter;
    rig_launch(rig, scratch_folder());
    const Phrase told = rig->app.ui.message;
    open_mode(&marathon_mode);
    rig_press(rig, BUTTON_CONFIRM);
    --*letter;
    assert_screen("play");
    assert_contains(told.text, "its cats wear other things");
    assert_int_equal(table_of("marathon-easy").count, 1);
    relaunch_and_continue();
    assert_true(playthrough()->doors[0].state.score > 0);
}

// Leaves the title up, with the game in play lost to its list as if another copy had it.
static int64_t relaunch_while_another_copy_plays(Lock *lock) {
    const int64_t id = rig->app.game.id;
    Error error;
    rig_quit(rig);
    replay_free(unfinished_claim(scratch_folder(), id, lock, &error));
    rig_launch(rig, scratch_folder());
    assert_int_equal(rig->saves.games.count, 0);
    return id;
}

TEST(a_game_that_another_copy_left_since_the_menu_looked_is_not_displaced) {
    Lock lock;
    start_run(normal);
    const int64_t id = relaunch_while_another_copy_plays(&lock);
    lock_release(&lock);
    start_run(normal);
    assert_true(rig->saves.games.count == 1 && rig->saves.games.items[0].id == id);
}

TEST(the_menu_asks_about_a_long_game_that_shares_its_table_with_a_later_one) {
    const Plan easy = {.mode = &classic_mode};
    Lock lock;
    start_run(easy);
    play_for_a_minute();
    const int64_t id = relaunch_while_another_copy_plays(&lock);
    start_run(easy);
    lock_release(&lock);
    ask_for_a_new_game();
    assert_screen("question");
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(rig->app.game.id, id);
}

TEST(playing_again_asks_too_if_that_is_on_another_table) {
    start_run((Plan){.mode = &classic_mode});
    play_for_a_minute();
    rig_launch(rig, scratch_folder());
    rig->settings.assist.speed = SPEED_FULL / 2;
    start_run((Plan){.mode = &classic_mode});
    rig_press(rig, BUTTON_PAUSE);
    rig->settings = rig->launch_settings;
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("question");
    rig_draw(rig);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    call_rightly(1);
    assert_int_equal(rig->saves.games.count, 0);
}

TEST(a_seeded_night_does_not_displace_one_that_is_played_for_stars) {
    start_run((Plan){.mode = &tour_mode});
    start_run((Plan){&tour_mode, .seeded = true});
    rig_launch(rig, scratch_folder());
    assert_int_equal(rig->saves.games.count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(
            a_game_of_any_mode_goes_on_where_it_was_left_after_a_count_in_that_spends_a_pause),
        GAME_TEST(finishing_updates_the_one_entry_and_its_replay_bears_the_name_that_signs_it),
        GAME_TEST(the_count_of_pauses_is_saved_so_the_fourth_sitting_is_assisted),
        GAME_TEST(the_menu_asks_before_it_displaces_a_long_game_which_keeps_its_score),
        GAME_TEST(the_dailys_lobby_offers_the_ranked_try_which_a_retry_does_not_displace),
        GAME_TEST(a_game_that_another_copy_has_taken_up_is_refused_and_leaves_the_menu),
        GAME_TEST(a_marathon_that_the_release_left_goes_on_with_its_earlier_nights_only_stated),
        GAME_TEST(a_game_goes_on_with_the_rules_that_it_began_with),
        GAME_TEST(a_marathon_dealt_from_other_attributes_waits_for_them_and_bars_no_new_one),
        GAME_TEST(a_game_that_another_copy_left_since_the_menu_looked_is_not_displaced),
        GAME_TEST(the_menu_asks_about_a_long_game_that_shares_its_table_with_a_later_one),
        GAME_TEST(playing_again_asks_too_if_that_is_on_another_table),
        GAME_TEST(a_seeded_night_does_not_displace_one_that_is_played_for_stars),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
