// What a browser or a finger changes on the screens, and taking records from one home to another.
#include "playing.h"
#include "view/thumb_pads.h"

static void tap(Point pointer) {
    rig_give(rig, (Input){INPUT_CLICK, .touch = true, .pointer = pointer});
}

TEST(a_thumb_in_either_corner_calls_and_a_mouse_there_does_not) {
    start_run((Plan){&classic_mode, .seeded = true, .seed = 1});
    rig_click(rig, thumb_pad_reach(&rig->canvas, true));
    assert_int_equal(rig->run.state.calls, 0);
    for (int call = 1; call <= 12; call++) {
        tap(box_centre(thumb_pad_reach(&rig->canvas, rig_cat_is_vip(rig))));
        assert_int_equal(rig->run.state.right_calls, call);
    }
}

TEST(a_page_has_full_screen_in_place_of_quit) {
    rig->app.ui.on_a_page = true;
    rig_choose(rig, ITEM_QUIT);
    assert_screen("title");
    assert_true(rig->settings.display.fullscreen);
}

static Path export_from_options(void) {
    rig_choose(rig, ITEM_OPTIONS);
    for (int page = 0; page < 4; page++) {
        rig_press(rig, BUTTON_AGAIN);
    }
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_contains(rig->app.ui.message.text, "Saved as");
    return scratch_path("shared/Velvet Paws.paws");
}

TEST(a_dropped_export_is_taken_in_only_once_the_player_agrees) {
    start_run((Plan){&classic_mode, .difficulty = DIFFICULTY_NORMAL});
    score_at_least(100);
    wait_for_the_end();
    const int64_t score = rig->run.state.score;
    const Path export = export_from_options();
    rig_launch(rig, scratch_path("there").text);
    for (int agrees = 0; agrees < 2; agrees++) {
        drop(export.text);
        assert_screen("question");
        rig_wait(rig, 0.6);
        if (agrees) {
            rig_press(rig, BUTTON_RIGHT);
        }
        rig_press(rig, BUTTON_CONFIRM);
        rig_wait(rig, 0.3);
        assert_int_equal(table_of("classic-normal").count, agrees);
    }
    assert_int_equal(table_of("classic-normal").entries[0].score, score);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_thumb_in_either_corner_calls_and_a_mouse_there_does_not),
        GAME_TEST(a_page_has_full_screen_in_place_of_quit),
        GAME_TEST(a_dropped_export_is_taken_in_only_once_the_player_agrees),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
