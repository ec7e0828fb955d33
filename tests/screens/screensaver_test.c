// Which screens count as play, during which the screensaver is held off.
#include "playing.h"

static bool in_play(void) {
    return stack_shows_play(&rig->app.ui.stack);
}

TEST(the_title_and_its_attract_mode_are_not_play) {
    assert_false(in_play());
    rig_wait(rig, 50);
    assert_screen("attract");
    assert_false(in_play());
}

TEST(a_run_is_play_but_for_its_pauses_and_its_ending) {
    start_run((Plan){.mode = &classic_mode, .difficulty = DIFFICULTY_NORMAL});
    assert_true(in_play());
    rig_press(rig, BUTTON_PAUSE);
    assert_false(in_play());
    rig_press(rig, BUTTON_BACK);
    assert_true(in_play());
    wait_for_the_end();
    assert_false(in_play());
}

TEST(a_replay_is_play_until_it_is_paused_or_over) {
    drop(FIXTURE_FOLDER "/replays/1-normal-masher.replay");
    assert_screen("replay");
    assert_true(in_play());
    rig_press(rig, BUTTON_CONFIRM);
    assert_false(in_play());
    rig_press(rig, BUTTON_CONFIRM);
    assert_true(in_play());
    for (int i = 0; i < 100; i++) {
        rig_press(rig, BUTTON_RIGHT);
    }
    assert_screen("replay");
    assert_false(in_play());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_title_and_its_attract_mode_are_not_play),
        GAME_TEST(a_run_is_play_but_for_its_pauses_and_its_ending),
        GAME_TEST(a_replay_is_play_until_it_is_paused_or_over),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
