// Making, picking, renaming and removing profiles, and what is then each one's own.
#include "menu.h"
#include "playing.h"

static const char *playing_as(void) {
    return save_queue_profile(&rig->saves)->name.text;
}

static void press(const Button *buttons) {
    for (; *buttons; buttons++) {
        rig_press(rig, *buttons);
    }
}

static void click(Point at) {
    rig_draw(rig);
    rig_give(rig, (Input){INPUT_CLICK, .pointer = at});
}

static void open_profiles(void) {
    rig_go(rig, (Route){.to = TO_TITLE});
    rig_press(rig, BUTTON_AGAIN);
    assert_screen("profiles");
}

static void become_ann(void) {
    open_profiles();
    press((Button[]){BUTTON_DOWN, BUTTON_CONFIRM, 0});
    type_text("Анна");
    press((Button[]){BUTTON_CONFIRM, BUTTON_CONFIRM, 0});
    assert_string_equal(playing_as(), "Анна");
}

static void become_the_first(void) {
    open_profiles();
    press((Button[]){BUTTON_LEFT, BUTTON_CONFIRM, 0});
    assert_string_equal(playing_as(), "Bouncer");
}

TEST(a_profile_that_was_picked_is_the_one_at_the_next_launch) {
    become_ann();
    rig_launch(rig, scratch_folder());
    assert_screen("title");
    assert_string_equal(playing_as(), "Анна");
}

TEST(a_pad_alone_spells_a_name_which_gives_its_initials) {
    rig->canvas.device = DEVICE_XBOX;
    open_profiles();
    press((Button[]){BUTTON_RIGHT, BUTTON_CONFIRM, BUTTON_CONFIRM, BUTTON_RIGHT, BUTTON_CONFIRM,
                     BUTTON_CONFIRM, BUTTON_AGAIN, BUTTON_RIGHT, BUTTON_CONFIRM, BUTTON_PAUSE,
                     BUTTON_CONFIRM, 0});
    assert_string_equal(playing_as(), "Abc");
    assert_string_equal(rig->saves.habits.initials.text, "ABC");
}

TEST(the_mouse_alone_makes_one_and_picks_it) {
    click((Point){100, 30});
    click((Point){400, 250});
    click(box_centre(sheet_slot(SLOT_ACTION)));
    click((Point){560, 590}); // another alphabet
    click((Point){330, 270});
    click(box_centre(sheet_slot(SLOT_ACTION)));
    click(box_centre(sheet_slot(SLOT_ACTION)));
    assert_string_equal(playing_as(), "À");
}

TEST(a_name_that_is_refused_stays_to_be_mended) {
    open_profiles();
    press((Button[]){BUTTON_RIGHT, BUTTON_CONFIRM, BUTTON_CONFIRM, 0});
    type_text("BOUNCER");
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("profile editor");
    press((Button[]){BUTTON_ERASE, BUTTON_CONFIRM, BUTTON_CONFIRM, 0});
    assert_string_equal(playing_as(), "BOUNCE");
}

TEST(each_has_its_own_unfinished_game_and_daily_and_the_table_names_both) {
    const Plan daily = {.mode = &daily_mode};
    start_run(daily);
    score_at_least(1);
    become_ann();
    assert_int_equal(rig->saves.games.count, 0);
    start_run(daily);
    score_at_least(100);
    assert_false(live_game_playthrough(&rig->app.game)->setup.retry);
    become_the_first();
    assert_int_equal(rig->saves.games.count, 1);
    assert_true(rig->saves.games.items[0].totals.score < 100);
    const ScoreTable table = table_of("daily-normal");
    assert_string_equal(table.entries[0].scorers[0].name, "Анна");
    assert_string_equal(table.entries[1].scorers[0].name, "Bouncer");
}

TEST(an_award_goes_to_whoever_earned_it) {
    const Award *award = awards_find(&rig->data.awards, "tutorial");
    become_ann();
    award_notices_note(&rig->app.awards, MEASURE_TUTORIAL, 1);
    assert_true(award_standing(award, &rig->saves.progress.awards).earned);
    become_the_first();
    award_notices_note(&rig->app.awards, MEASURE_RIVAL, 1);
    assert_false(award_standing(award, &rig->saves.progress.awards).earned);
}

TEST(a_removal_asks_first_and_can_be_undone_at_a_later_launch) {
    static const Button ask_to_remove[] = {BUTTON_UP, BUTTON_LEFT, BUTTON_CONFIRM, 0};
    become_ann();
    start_run((Plan){.mode = &classic_mode});
    score_at_least(1);
    open_profiles();
    rig_press(rig, BUTTON_AGAIN);
    press(ask_to_remove);
    assert_screen("question");
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(household_size(&rig->saves.household), 2);
    press((Button[]){BUTTON_CONFIRM, BUTTON_RIGHT, BUTTON_CONFIRM, 0});
    assert_screen("profiles");
    assert_string_equal(playing_as(), "Bouncer");
    rig_launch(rig, scratch_folder());
    open_profiles();
    press((Button[]){BUTTON_DOWN, BUTTON_CONFIRM, BUTTON_CONFIRM, 0});
    assert_string_equal(playing_as(), "Анна");
    assert_int_equal(rig->saves.games.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_profile_that_was_picked_is_the_one_at_the_next_launch),
        GAME_TEST(a_pad_alone_spells_a_name_which_gives_its_initials),
        GAME_TEST(the_mouse_alone_makes_one_and_picks_it),
        GAME_TEST(a_name_that_is_refused_stays_to_be_mended),
        GAME_TEST(each_has_its_own_unfinished_game_and_daily_and_the_table_names_both),
        GAME_TEST(an_award_goes_to_whoever_earned_it),
        GAME_TEST(a_removal_asks_first_and_can_be_undone_at_a_later_launch),
    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH / 4, STAGE_HEIGHT / 4);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
