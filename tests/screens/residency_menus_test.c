// The Residency's lobby, scrapbook and tables, and what they keep from one launch to the next.
#include "names.h"
#include "residencies.h"

static const PlaythroughSetup *setup_in_play(void) {
    return &live_game_playthrough(&rig->app.game)->setup;
}

static const Residency *residency_in_play(void) {
    return &live_game_playthrough(&rig->app.game)->residency;
}

static const Scrapbook *saved_book(void) {
    return &rig->saves.records.progress.scrapbook;
}

static void relaunch(void) {
    rig_launch(rig, scratch_folder());
    save_queue_settle(&rig->saves);
}

static void open_lobby(void) {
    rig->saves.habits.tutorial_seen = true;
    rig_choose(rig, ITEM_RESIDENCY);
    rig_draw(rig);
    assert_screen("residency");
}

static void click(float x, float y) {
    rig_give(rig, (Input){INPUT_CLICK, .pointer = {x, y}});
    rig_draw(rig);
}

// It opens level 2 and the second manager.
static void win_level_1(void) {
    ease_the_rent(3);
    play_residency((Plan){.level = 1}, 3);
    retire();
}

TEST(a_new_player_goes_from_the_title_to_a_first_night_by_the_tutorial) {
    rig_press(rig, BUTTON_LEFT);
    rig_press(rig, BUTTON_UP);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("residency");
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("tutorial");
    rig_press(rig, BUTTON_PAUSE);
    assert_screen("play");
    assert_string_equal(live_game_table(&rig->app.game).text, "residency-1");
    assert_int_equal(setup_in_play()->manager, 0);
}

TEST(a_manager_or_a_level_that_is_not_open_cannot_be_started) {
    open_lobby();
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("residency");
    rig_press(rig, BUTTON_LEFT);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    click(830, 660);
    assert_screen("residency");
    click(90, 530);
    click(830, 660);
    assert_screen("play");
}

TEST(the_lobby_opens_on_an_open_level_though_the_command_line_chose_a_higher_one) {
    rig->saves.habits.level = LEVELS;
    open_lobby();
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("play");
    assert_int_equal(setup_in_play()->level, 1);
}

TEST(a_win_announces_a_level_and_managers_just_once) {
    const AwardNotices *notices = &rig->app.awards;
    for (int game = 0; game < 2; game++) {
        int levels = 0;
        int managers = 0;
        win_level_1();
        for (int i = 0; i < notices->unannounced.count; i++) {
            levels += notices->unannounced.items[i].level == 2;
            managers += notices->unannounced.items[i].manager != NULL;
        }
        assert_int_equal(levels, game == 0);
        assert_int_equal(managers >= 2, game == 0);
        relaunch();
    }
}

TEST(a_pad_starts_what_a_win_opened_and_the_next_launch_opens_on_it) {
    win_level_1();
    relaunch();
    rig->canvas.device = DEVICE_XBOX;
    open_lobby();
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_RIGHT);
    for (int launch = 0; launch < 2; launch++) {
        rig_press(rig, BUTTON_CONFIRM);
        assert_screen("play");
        assert_int_equal(setup_in_play()->level, 2);
        assert_int_equal(setup_in_play()->manager, 1);
        relaunch();
        open_lobby();
    }
}

TEST(the_mouse_reaches_the_scrapbook_the_table_a_manager_and_a_level) {
    win_level_1();
    open_lobby();
    click(350, 660);
    assert_screen("scrapbook");
    click(140, 660);
    click(570, 660);
    assert_screen("high scores");
    click(140, 660);
    click(260, 280);
    click(160, 530);
    click(830, 660);
    assert_screen("play");
    assert_int_equal(setup_in_play()->level, 2);
    assert_int_equal(setup_in_play()->manager, 1);
}

TEST(a_levels_table_leads_to_the_lobby_on_that_level) {
    win_level_1();
    rig->saves.habits.tutorial_seen = true;
    rig_go(rig, (Route){TO_SCORES, .table = {"residency-1"}});
    rig_draw(rig);
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("residency");
    rig_press(rig, BUTTON_CONFIRM);
    assert_int_equal(setup_in_play()->level, 2);
}

TEST(an_entry_has_the_night_the_win_and_the_staff_of_its_game) {
    ease_the_rent(3);
    play_residency((Plan){.level = 2}, 4);
    const CardId first = residency_in_play()->holdings.hand.at[HAND_STAFF].card.id;
    const int64_t best =
        residency_in_play()->best_night[setup_find_card(setup_in_play(), first.text)];
    const int64_t last_takings = residency_in_play()->story[3].takings;
    retire();
    relaunch();
    const ScoreTable table = table_of("residency-2");
    assert_int_equal(table.count, 1);
    assert_int_equal(table.entries[0].night, 4);
    assert_true(table.entries[0].won);
    assert_string_equal(table.entries[0].staff[0].text, first.text);
    assert_true(best >= last_takings && last_takings > 0);
    assert_int_equal(scrapbook_find(saved_book(), first)->best_night, best);
}

TEST(cards_met_at_the_bell_are_kept_though_the_player_quits_in_the_office) {
    ease_the_rent(12);
    play_residency((Plan){.level = 1}, 1);
    const int met = saved_book()->count;
    assert_true(live_game_choose(&rig->app.game, (Choice){CHOICE_RING, 0}));
    relaunch();
    assert_int_equal(saved_book()->count, met + OFFER_FAVOURS);
}

TEST(records_that_missed_a_game_learn_all_of_it_from_its_file) {
    ease_the_rent(2);
    play_residency((Plan){.level = 1}, 2);
    const Scrapbook before = *saved_book();
    rig_quit(rig);
    file_remove(scratch_path("records.db").text);
    file_remove(scratch_path("records-backup.db").text);
    relaunch();
    Scrapbook after = *saved_book();
    assert_int_equal(after.count, before.count);
    assert_false(scrapbook_merge(&after, &before));
    assert_int_equal(scrapbook_top_level(&after), 2);
    assert_true(table_of("residency-1").entries[0].won);
}

TEST(the_title_and_the_lobby_continue_in_the_office_and_nothing_counts_twice) {
    ease_the_rent(12);
    play_residency((Plan){.level = 1}, 1);
    const int64_t id = rig->app.game.id;
    const Seating *seating = &live_game_playthrough(&rig->app.game)->doors[0].state.seating;
    int bribes = seating->bribes;
    for (int night = 2; night <= 4; night++) {
        shop_and_go_on();
        play_a_night();
        bribes += seating->bribes;
    }
    for (int way = 0; way < 2; way++) {
        relaunch();
        assert_contains(unfinished_text(&rig->saves.games.items[0]).text,
                        "The Residency, level 1, before night 5, at ");
        if (way == 1) {
            open_lobby();
        }
        rig_press(rig, BUTTON_CONFIRM);
        assert_screen("office");
        assert_int_equal(rig->app.game.id, id);
        assert_int_equal(rig->app.awards.tracker.bribes, bribes);
        assert_int_equal(rig->app.awards.unannounced.count, 0);
    }
    shop_and_go_on();
    score_at_least(table_of("residency-1").entries[0].score + 1);
    relaunch();
    assert_contains(unfinished_text(&rig->saves.games.items[0]).text, "level 1, night 5, at ");
    assert_int_equal(table_of("residency-1").count, 1);
    assert_int_equal(table_of("residency-1").entries[0].night, 5);
}

TEST(each_level_has_its_own_unfinished_game_which_a_new_one_there_displaces) {
    ease_the_rent(12);
    play_residency((Plan){.level = 2}, 1);
    relaunch();
    play_residency((Plan){.level = 1}, 4);
    relaunch();
    assert_int_equal(rig->saves.games.count, 2);
    open_lobby();
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    assert_screen("question");
    rig_press(rig, BUTTON_RIGHT);
    rig_press(rig, BUTTON_CONFIRM);
    play_a_night();
    relaunch();
    assert_int_equal(rig->saves.games.count, 2);
    assert_int_equal(unfinished_in_place(&rig->saves.games, (TableId){"residency-1"})->night, 1);
    assert_int_equal(table_of("residency-1").count, 2);
    assert_int_equal(table_of("residency-1").entries[0].night, 4);
}

TEST(house_rules_have_a_table_with_staff_and_earn_no_level_or_card) {
    Plan plan = {.house = {{"Mine"}, .cards = {1, {{{"bob"}, "Bob", .price = 1}}}}};
    ease_the_rent(2);
    plan.house.rules = *game_data_rules(&rig->data, &residency_mode, DIFFICULTY_NORMAL);
    plan.house.cards.cards[0].effects[EFFECT_ADD] = 5;
    play_residency(plan, 2);
    const TableId table = live_game_table(&rig->app.game);
    retire();
    assert_contains(table.text, "house-");
    assert_true(table_of(table.text).entries[0].won);
    assert_int_equal(saved_book()->count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_new_player_goes_from_the_title_to_a_first_night_by_the_tutorial),
        GAME_TEST(a_manager_or_a_level_that_is_not_open_cannot_be_started),
        GAME_TEST(the_lobby_opens_on_an_open_level_though_the_command_line_chose_a_higher_one),
        GAME_TEST(a_win_announces_a_level_and_managers_just_once),
        GAME_TEST(a_pad_starts_what_a_win_opened_and_the_next_launch_opens_on_it),
        GAME_TEST(the_mouse_reaches_the_scrapbook_the_table_a_manager_and_a_level),
        GAME_TEST(a_levels_table_leads_to_the_lobby_on_that_level),
        GAME_TEST(an_entry_has_the_night_the_win_and_the_staff_of_its_game),
        GAME_TEST(cards_met_at_the_bell_are_kept_though_the_player_quits_in_the_office),
        GAME_TEST(records_that_missed_a_game_learn_all_of_it_from_its_file),
        GAME_TEST(the_title_and_the_lobby_continue_in_the_office_and_nothing_counts_twice),
        GAME_TEST(each_level_has_its_own_unfinished_game_which_a_new_one_there_displaces),
        GAME_TEST(house_rules_have_a_table_with_staff_and_earn_no_level_or_card),
    };
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH, STAGE_HEIGHT);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
