// After Hours and house rules, as a player meets them.
#include "playing.h"
#include "view/hud.h"

static const char lucky[] = "[rules]\nname = 100% \"Lucky\" %s\n[combo]\ncap = 0\n";

static void drop_rules(const char *name, const char *text) {
    scratch_write(name, text, strlen(text));
    drop(scratch_path(name).text);
    assert_screen("house rules");
}

static void play_dropped_rules(const char *name, const char *text) {
    drop_rules(name, text);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
    rig_cat_is_vip(rig);
}

static void call_until_a_tip_is_aloft(void) {
    while (rig->run.state.tips.aloft == 0) {
        assert_true(rig_call(rig, true));
    }
}

TEST(the_after_hours_tutorial_comes_once_and_a_slow_player_loses_nothing_in_it) {
    open_mode(&after_hours_mode);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("tutorial");
    const int cats = rig->data.extras.lessons.script.count;
    for (int i = 0; i < cats; i++) {
        rig_wait(rig, 20);
        rig_draw(rig);
        if (rig->run.state.tips.aloft > 0) {
            rig_press(rig, BUTTON_RIGHT);
            rig_press(rig, BUTTON_UP);
        }
        rig_call(rig, true);
    }
    assert_int_equal(rig->run.state.chain.events, cats);
    assert_int_equal(rig->run.state.tips.streak, 2);
    assert_true(rig->run.state.score > 200 + 400 + 800 + 1600);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
    rig_launch(rig, scratch_folder());
    open_mode(&after_hours_mode);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
}

TEST(up_or_a_click_catches_a_tip) {
    start_run((Plan){.mode = &after_hours_mode});
    call_until_a_tip_is_aloft();
    rig_press(rig, BUTTON_UP);
    call_until_a_tip_is_aloft();
    rig_give(rig, (Input){INPUT_CLICK, .pointer = box_centre(TIP_AIR)});
    assert_int_equal(rig->run.state.tips.streak, 2);
}

TEST(after_hours_ends_on_the_bell_in_its_own_table_and_look) {
    start_run((Plan){.mode = &after_hours_mode});
    assert_int_equal(rig->canvas.look, LOOK_AFTER_HOURS);
    while (rig_call(rig, true)) {
        rig_wait(rig, 1);
    }
    assert_int_equal(rig->run.state.tick, 180 * TICK_RATE);
    assert_screen("initials");
    assert_int_equal(table_of("after-hours-normal").entries[0].score, rig->run.state.score);
    rig_go(rig, (Route){.to = TO_TITLE});
    assert_int_equal(rig->canvas.look, LOOK_CLASSIC);
}

TEST(a_shipped_file_plays_from_the_menu) {
    open_mode(&house_mode);
    assert_screen("house rules");
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    rig_cat_is_vip(rig);
    assert_string_not_equal(rig->run.setup.house_rules.text, "");
}

TEST(dropped_rules_have_their_own_table_which_a_new_name_keeps) {
    play_dropped_rules("lucky.ini", lucky);
    assert_string_equal(rig->run.setup.house_rules.text, "100% \"Lucky\" %s");
    score_at_least(1);
    wait_for_the_end();
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("high scores");
    rig_draw(rig);
    play_dropped_rules("renamed.ini", "[combo]\ncap = 0\n");
    score_at_least(1);
    wait_for_the_end();
    const Records *records = &rig->saves.records;
    assert_int_equal(records->table_count, 1);
    assert_int_equal(records->tables[0].count, 2);
    assert_contains(records->tables[0].id.text, "house-");
    assert_true(scratch_has("rules/lucky.ini"));
}

TEST(a_bad_file_is_listed_and_plays_once_it_has_been_mended) {
    drop_rules("typo.ini", "[chian]\nshape = count\n");
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("house rules");
    scratch_write("rules/typo.ini", lucky, strlen(lucky));
    rig_press(rig, BUTTON_CONFIRM);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
}

TEST(down_buys_a_happy_hour) {
    play_dropped_rules("happy.ini", "[meter]\nstart = 120\n[happy_hour]\ncats = 8\n");
    rig_press(rig, BUTTON_DOWN);
    rig_draw(rig);
    assert_int_equal(rig->run.state.happy_cats, 8);
    assert_in_range(rig->run.state.meter / METER_POINT, 89, 90);
}

TEST(the_largest_score_is_shown_saved_and_plotted) {
    play_dropped_rules("huge.ini",
                       "[rules]\nbased_on = after-hours\n[chain]\nshape = double\ncap = 0\n");
    for (int i = 0; i < 80; i++) {
        rig_call(rig, true);
        rig_press(rig, BUTTON_UP);
        rig_draw(rig);
    }
    assert_int_equal(rig->run.state.score, POINTS_MAX);
    wait_for_the_end();
    rig_press(rig, BUTTON_CONFIRM);
    rig_wait(rig, 1);
    rig_draw(rig);
    assert_int_equal(rig->saves.records.tables[0].entries[0].score, POINTS_MAX);
    rig_choose(rig, ITEM_HISTORY);
    assert_screen("history");
    rig_press(rig, BUTTON_LEFT);
    rig_draw(rig);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("house rules");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_after_hours_tutorial_comes_once_and_a_slow_player_loses_nothing_in_it),
        GAME_TEST(up_or_a_click_catches_a_tip),
        GAME_TEST(after_hours_ends_on_the_bell_in_its_own_table_and_look),
        GAME_TEST(a_shipped_file_plays_from_the_menu),
        GAME_TEST(dropped_rules_have_their_own_table_which_a_new_name_keeps),
        GAME_TEST(a_bad_file_is_listed_and_plays_once_it_has_been_mended),
        GAME_TEST(down_buys_a_happy_hour),
        GAME_TEST(the_largest_score_is_shown_saved_and_plotted),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
