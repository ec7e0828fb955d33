// Games for two, from taking sides to the rematch. The linker puts the function below in the way,
// to note where each sound comes from.
#include "playing.h"
#include "view/layout.h"

static const Grip pads[] = {{GRIP_PAD, DEVICE_XBOX, .pad = 1},
                            {GRIP_PAD, DEVICE_PLAYSTATION, .pad = 2},
                            {GRIP_PAD, DEVICE_NINTENDO, .pad = 3}};
static float pans[CUE_COUNT];

__typeof__(sound_play_at) note_cue __asm__("__wrap_sound_play_at");

void note_cue(Sound *sound, Cue cue, int detail, float pan) {
    (void)sound;
    (void)detail;
    pans[cue] = pan;
}

static const Playthrough *game(void) {
    return live_game_playthrough(&rig->app.game);
}

static void confirm(int side, int times) {
    for (int i = 0; i < times; i++) {
        rig_press_as(rig, side, BUTTON_CONFIRM);
    }
}

static int64_t add_profile(const char *name) {
    Profile profile;
    Error error;
    assert_succeeds(household_make(&rig->saves.household, name, &profile, &error), error);
    save_queue_put_profile(&rig->saves, &profile);
    save_queue_settle(&rig->saves);
    return profile.id;
}

static void start_on_pads(const Mode *mode) {
    open_mode(mode);
    rig_press_with(rig, pads[0], BUTTON_CONFIRM);
    rig_press_with(rig, pads[1], BUTTON_CONFIRM);
    confirm(0, 2 + mode->has_two_doors);
    assert_screen("couch");
    confirm(1, 2 + mode->has_two_doors);
    assert_screen("play");
}

static int wins(int side) {
    const Player *players = game()->setup.players;
    return household_rivalry(&rig->saves.records.household, player_contender(&players[0]),
                             player_contender(&players[1]))
        .wins[side];
}

TEST(two_pads_play_a_match_that_is_tallied_awarded_and_played_again_on_one_press) {
    const int64_t ann = add_profile("Ann");
    start_on_pads(&versus_mode);
    assert_int_equal(game()->setup.players[1].profile, ann);
    lose_round(0);
    assert_screen("play");
    lose_round(0);
    assert_screen("match report");
    rig_draw(rig);
    assert_true(wins(0) == 0 && wins(1) == 1);
    const ProfileSummary winner = records_summary(&rig->saves.records, ann);
    assert_int_equal(award_bests_get(&winner.awards, "door-prize"), 1);
    assert_int_equal(award_bests_get(&rig->saves.progress.awards, "door-prize"), 0);
    confirm(1, 1);
    assert_screen("play");
    lose_round(1);
    lose_round(1);
    assert_true(wins(0) == 1 && wins(1) == 1);
}

TEST(each_side_has_its_own_presses_rumble_and_sounds) {
    start_on_pads(&versus_mode);
    for (int call = 0; call < 6; call++) {
        assert_true(rig_answer(rig, 1, true));
    }
    rig_press_with(rig, pads[2], BUTTON_LET_IN);
    rig_press(rig, BUTTON_LET_IN);
    assert_true(game()->doors[0].state.calls == 0 && game()->doors[1].state.calls == 6);
    assert_true(rig->app.ui.rumbles[0] == RUMBLE_NONE && rig->app.ui.rumbles[1] == RUMBLE_TAP);
    rig_press_as(rig, 1, BUTTON_CATCH);
    assert_int_equal(duel_threat(&game()->doors[0].state.duel), 12);
    assert_true(pans[CUE_WHISTLE] > 0.5f && pans[CUE_GROWL] < -0.5f);
}

TEST(a_lost_pad_pauses_until_any_free_device_takes_its_place) {
    const Grip spares[] = {pads[2], SIDES_ON_KEYBOARD.of[1]};
    start_on_pads(&versus_mode);
    for (int i = 0; i < COUNT_OF(spares); i++) {
        assert_true(rig_answer(rig, 0, true));
        rig_give(rig, (Input){INPUT_PAD_LOST, .pad = rig->app.ui.sides.of[0].pad});
        rig_draw(rig);
        confirm(1, 1);
        assert_screen("pause");
        rig_press_with(rig, spares[i], BUTTON_CONFIRM);
        assert_screen("pause");
        confirm(0, 1);
        rig_wait(rig, 2);
    }
    assert_true(rig_answer(rig, 0, true));
    assert_int_equal(game()->doors[0].state.right_calls, 3);
}

TEST(the_halves_of_a_keyboard_sit_as_they_lie_and_each_picks_its_own_handicap) {
    open_mode(&versus_mode);
    rig_press_with(rig, SIDES_ON_KEYBOARD.of[1], BUTTON_CONFIRM);
    confirm(0, 1);
    rig_press_as(rig, 0, BUTTON_RIGHT);
    rig_press_with(rig, SIDES_ON_KEYBOARD.of[0], BUTTON_CONFIRM);
    assert_int_equal(rig->app.ui.sides.of[0].half, HALF_LEFT);
    confirm(0, 3);
    confirm(1, 2);
    assert_screen("play");
    assert_true(game()->setup.players[0].handicap == 0 && game()->setup.players[1].handicap == 1);
    assert_true(game()->setup.players[0].profile == NO_PROFILE &&
                game()->setup.players[1].profile == FIRST_PROFILE);
}

TEST(a_half_plays_on_the_key_that_it_was_given) {
    rig_choose(rig, ITEM_OPTIONS);
    rig_press(rig, BUTTON_AGAIN);
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_CONFIRM);
    const Input pause_key = {INPUT_PRESS, BUTTON_PAUSE, .control = KEY_P};
    rig_give(rig, pause_key);
    rig_play(rig, (Plan){.mode = &co_op_mode});
    rig_wait(rig, 5);
    rig_give(rig, pause_key);
    assert_screen("play");
    assert_int_equal(game()->doors[0].state.votes[0], VOTE_YES);
}

TEST(back_gives_up_a_side_and_then_leaves) {
    open_mode(&co_op_mode);
    rig_press_with(rig, pads[0], BUTTON_CONFIRM);
    rig_press_with(rig, pads[1], BUTTON_CONFIRM);
    rig_press_with(rig, pads[0], BUTTON_BACK);
    assert_true(rig->app.ui.sides.of[0].pad == 2 && sides_vacancy(&rig->app.ui.sides) == 1);
    rig_press_with(rig, pads[0], BUTTON_BACK);
    assert_screen("title");
    assert_false(sides_exist(&rig->app.ui.sides));
}

static void open_the_ladder_at(int rung) {
    open_mode(&versus_mode);
    rig_press_with(rig, pads[0], BUTTON_CONFIRM);
    confirm(0, 2);
    for (int i = 0; i < RIVALS_MAX + rung; i++) {
        rig_press_as(rig, 0, i < RIVALS_MAX ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    confirm(0, 2);
}

TEST(beating_a_house_cat_opens_the_next) {
    open_the_ladder_at(1);
    assert_screen("couch");
    open_the_ladder_at(0);
    while (game()->phase != PHASE_OVER) {
        rig_answer(rig, 0, true);
        rig_press(rig, BUTTON_CATCH);
        rig_wait(rig, 0.3);
    }
    rig_wait(rig, 3);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_string_equal(game()->setup.players[1].name, "Captain Crumb");
    rig_launch(rig, scratch_folder());
    open_the_ladder_at(1);
    assert_screen("play");
}

TEST(both_paws_goes_on_its_own_table_with_both_names_and_the_profiles_initials) {
    save_queue_switch(&rig->saves, add_profile("Zoë"));
    start_on_pads(&co_op_mode);
    while (game()->doors[0].state.score == 0) {
        assert_true(rig_answer(rig, 0, true) && rig_answer(rig, 1, true));
    }
    assert_true(pans[CUE_VOTE] > 0.5f);
    lose_round(1);
    assert_screen("initials");
    const ScoreEntry entry = table_of("co-op-normal").entries[0];
    assert_string_equal(entry.name.text, "ZOE");
    assert_string_equal(entry.scorers[0].name, "Zoë");
    assert_string_equal(entry.scorers[1].name, "Bouncer");
}

TEST(a_house_cat_answers_for_its_half_and_the_mouse_for_the_other) {
    rig_play(rig, (Plan){&co_op_mode, .players[1] = rival_player(&rig->data.rivals.items[2])});
    rig_wait(rig, 8);
    assert_int_equal(game()->doors[0].state.calls, 0);
    rig_give(rig, (Input){INPUT_CLICK, .pointer = box_centre(answer_button(0, true))});
    assert_int_equal(game()->doors[0].state.calls, 1);
}

TEST(either_mode_is_continued_where_it_was_left) {
    const Mode *const modes[] = {&versus_mode, &co_op_mode};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        start_on_pads(modes[i]);
        for (int call = 0; call < 8; call++) {
            assert_true(rig_answer(rig, call % 2, true));
        }
        const RunState left = playthrough_door_of(game(), 1)->state;
        rig_launch(rig, scratch_folder());
        rig_choose(rig, ITEM_BOARD);
        assert_true(game()->setup.mode == modes[i] &&
                    playthrough_door_of(game(), 1)->state.meter == left.meter);
        rig_wait(rig, 5);
        assert_true(rig_answer(rig, 0, true) && rig_answer(rig, 1, true));
        assert_int_equal(playthrough_door_of(game(), 1)->state.calls, left.calls + 1);
    }
}

TEST(a_match_can_be_watched_again_from_its_report) {
    start_on_pads(&versus_mode);
    lose_round(0);
    lose_round(0);
    rig_press_as(rig, 0, BUTTON_DOWN);
    rig_press_as(rig, 0, BUTTON_DOWN);
    confirm(0, 1);
    assert_screen("replay");
    for (int seek = 0; seek < 30; seek++) {
        rig_press(rig, BUTTON_RIGHT);
        rig_draw(rig);
    }
    rig_press(rig, BUTTON_BACK);
    assert_screen("match report");
}

TEST(the_next_round_does_not_begin_while_nobody_is_looking) {
    start_on_pads(&versus_mode);
    while (rig_answer(rig, 0, false)) {
    }
    rig_wait(rig, 0.1);
    rig_give(rig, (Input){.kind = INPUT_FOCUS_LOST});
    rig_wait(rig, 10);
    rig_draw(rig);
    assert_screen("match report");
    confirm(1, 1);
    assert_screen("play");
}

TEST(an_award_is_announced_only_once_the_round_is_over) {
    const AwardNotices *notices = &rig->app.awards;
    add_profile("Ann");
    start_on_pads(&versus_mode);
    while (game()->doors[1].state.duel.whistles < WHISTLES_MAX) {
        assert_true(rig_answer(rig, 1, true));
    }
    rig_press_as(rig, 1, BUTTON_CATCH);
    rig_wait(rig, 1);
    assert_true(notices->unannounced.count == 1 && notices->age == 0);
    lose_round(0);
    assert_int_equal(notices->unannounced.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(two_pads_play_a_match_that_is_tallied_awarded_and_played_again_on_one_press),
        GAME_TEST(each_side_has_its_own_presses_rumble_and_sounds),
        GAME_TEST(a_lost_pad_pauses_until_any_free_device_takes_its_place),
        GAME_TEST(the_halves_of_a_keyboard_sit_as_they_lie_and_each_picks_its_own_handicap),
        GAME_TEST(a_half_plays_on_the_key_that_it_was_given),
        GAME_TEST(back_gives_up_a_side_and_then_leaves),
        GAME_TEST(beating_a_house_cat_opens_the_next),
        GAME_TEST(both_paws_goes_on_its_own_table_with_both_names_and_the_profiles_initials),
        GAME_TEST(a_house_cat_answers_for_its_half_and_the_mouse_for_the_other),
        GAME_TEST(either_mode_is_continued_where_it_was_left),
        GAME_TEST(a_match_can_be_watched_again_from_its_report),
        GAME_TEST(the_next_round_does_not_begin_while_nobody_is_looking),
        GAME_TEST(an_award_is_announced_only_once_the_round_is_over),
    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH / 4, STAGE_HEIGHT / 4);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
