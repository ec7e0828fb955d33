// The title, and the ways in which a score goes from one player to another.
#include "check.h"
#include "content/mixer.h"
#include "playing.h"
#include "save/replay_file.h"
#include "save/shared_folder.h"
#include "scratch.h"

#include <SDL_image.h>

static void press_all(const char *presses) {
    static const Button buttons[128] = {
        ['L'] = BUTTON_LEFT, ['R'] = BUTTON_RIGHT, ['U'] = BUTTON_UP,
        ['D'] = BUTTON_DOWN, ['B'] = BUTTON_BACK,  ['T'] = BUTTON_AGAIN};
    for (; *presses; presses++) {
        const Button button = buttons[(unsigned char)*presses];
        rig_press(rig, button ? button : BUTTON_CONFIRM);
    }
}

static const PlaythroughSetup *setup_in_play(void) {
    return &live_game_playthrough(&rig->app.game)->setup;
}

// As far as its results, with any initials signed.
static int64_t play_for(Plan plan, int64_t score) {
    start_run(plan);
    score_at_least(score);
    wait_for_the_end();
    if (strcmp(rig_screen(rig), "initials") == 0) {
        press_all("CB");
    }
    assert_screen("game over");
    return rig->run.state.score;
}

static void go_to_a_friends(void) {
    rig_launch(rig, scratch_path("friend").text);
}

static Path only_shared_replay(void) {
    const SharedReplays replays = shared_folder_replays(scratch_folder());
    assert_int_equal(replays.count, 1);
    return replays.items[0].path;
}

TEST(every_mode_starts_within_four_presses_of_keys_or_of_a_pad) {
    const struct {
        const Mode *mode;
        const char *presses;
    } ways[] = {
        {&classic_mode, "UCC"},      {&daily_mode, "URCC"},   {&daily_residency_mode, "URRC"},
        {&residency_mode, "LUCC"},   {&tour_mode, "RCCC"},    {&marathon_mode, "RRCC"},
        {&after_hours_mode, "LLCC"}, {&practice_mode, "LCC"}, {&versus_mode, "DCC"},
        {&co_op_mode, "DRCC"},       {&house_mode, "LDCC"}};
    const Grip grips[] = {{.device = DEVICE_KEYBOARD}, {GRIP_PAD, DEVICE_XBOX, .pad = 1}};
    assert_int_equal(COUNT_OF(ways), mode_count());
    rig->saves.habits.tutorial_seen = rig->saves.habits.after_hours_seen = true;
    save_queue_habits(&rig->saves);
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        rig_go(rig, (Route){.to = TO_TITLE});
        for (const char *press = ways[i / 2].presses; *press; press++) {
            rig_press_with(rig, grips[i % 2],
                           *press == 'C'   ? BUTTON_CONFIRM
                           : *press == 'U' ? BUTTON_UP
                           : *press == 'D' ? BUTTON_DOWN
                           : *press == 'L' ? BUTTON_LEFT
                                           : BUTTON_RIGHT);
        }
        assert_screen("play");
        assert_ptr_equal(setup_in_play()->mode, ways[i / 2].mode);
    }
}

TEST(the_row_under_the_wall_is_reached_by_keys) {
    const char *const screens[] = {"high scores", "history", "awards",
                                   "how to play", "options", "credits"};
    press_all("DD");
    for (int i = 0; i < COUNT_OF(screens); i++) {
        press_all("C");
        assert_screen(screens[i]);
        press_all("BR");
    }
    press_all("C");
    assert_screen("none");
}

TEST(a_code_is_copied_with_one_press_and_played_in_another_home_for_no_table) {
    const int64_t score = play_for((Plan){&classic_mode, .difficulty = DIFFICULTY_HARD}, 100);
    const uint64_t seed = setup_in_play()->rounds[0].seed;
    press_all("T");
    go_to_a_friends();
    press_all("DRRCCC");
    assert_screen("play");
    assert_int_equal(setup_in_play()->rounds[0].seed, seed);
    assert_int_equal(setup_in_play()->difficulty, DIFFICULTY_HARD);
    assert_int_equal(setup_in_play()->challenge.score, score);
    rig_cat_is_vip(rig);
    assert_contains(rig->app.game.display.view.hud.caption.text, "Challenge: beat");
    score_at_least(score + 1);
    wait_for_the_end();
    assert_screen("game over");
    assert_int_equal(rig->saves.records.table_count, 0);
    press_all("C");
    assert_int_equal(setup_in_play()->rounds[0].seed, seed);
}

TEST(a_code_can_be_typed_and_a_mistyped_one_starts_nothing) {
    play_for((Plan){.mode = &after_hours_mode}, 100);
    const ChallengeCode code = live_game_code(&rig->app.game);
    rig_choose(rig, ITEM_CHALLENGE);
    type_text(code.text);
    type_text("7");
    press_all("C");
    assert_screen("challenge");
    rig_press(rig, BUTTON_ERASE);
    press_all("C");
    assert_ptr_equal(setup_in_play()->mode, &after_hours_mode);
}

TEST(a_challenge_is_still_one_when_it_is_continued) {
    start_run((Plan){&classic_mode, .seeded = true, .seed = 3, .challenge = {true, .score = 900}});
    score_at_least(20);
    rig_launch(rig, scratch_folder());
    press_all("C");
    assert_int_equal(setup_in_play()->challenge.score, 900);
}

TEST(a_replay_is_saved_under_its_players_name_and_raced_in_another_home) {
    Profile profile;
    assert_true(household_make(&rig->saves.household, "../A:nn%s", &profile, &(Error){0}));
    save_queue_put_profile(&rig->saves, &profile);
    save_queue_switch(&rig->saves, profile.id);
    const int64_t score = play_for((Plan){.mode = &classic_mode}, 200);
    rig_choose(rig, ITEM_SCORES);
    press_all("DC");
    assert_screen("run report");
    press_all("DDCDCC");
    assert_screen("share");
    const Path saved = only_shared_replay();
    assert_contains(saved.text, "/shared/Velvet Paws - .._A_nn%s - Classic on Easy - ");

    go_to_a_friends();
    drop(saved.text);
    press_all("T");
    assert_screen("play");
    assert_int_equal(setup_in_play()->challenge.score, score);
    rig_cat_is_vip(rig);
    rig_wait(rig, 6);
    assert_contains(rig->app.game.display.view.hud.caption.text, "behind ../A:nn%s");
    wait_for_the_end();
    press_all("C");
    assert_true(setup_in_play()->challenge.has_ghost);
    assert_int_equal(rig->saves.records.table_count, 0);
}

TEST(a_damaged_replay_in_the_shared_folder_is_refused_with_its_cause) {
    play_for((Plan){.mode = &classic_mode}, 20);
    Bytes *bytes = &rig->app.game.replay;
    Path path;
    bytes->data[bytes->size / 2] ^= 1;
    assert_true(shared_folder_add(scratch_folder(), "bent", ".replay", bytes_document(bytes, ""),
                                  &path, &(Error){0}));
    rig_choose(rig, ITEM_CHALLENGE);
    press_all("RRRC");
    assert_screen("challenge");
    assert_contains(rig->app.ui.message.text, "damaged or altered: its checksum is wrong");
}

TEST(the_picture_has_the_stages_size_whatever_the_windows) {
    const int64_t score = play_for((Plan){.mode = &classic_mode}, 20);
    const Phrase name = phrase("shared/Velvet Paws - CAT - Classic on Easy - %d.png", (int)score);
    rig_go(rig, (Route){.to = TO_SHARE});
    press_all("DD");
    for (int tries = 0; tries < 3000 && !scratch_has(name.text); tries++) {
        SDL_Delay(20);
        press_all("C");
    }
    SDL_Surface *picture = IMG_Load(scratch_path(name.text).text);
    assert_non_null(picture);
    assert_int_equal(picture->w, STAGE_WIDTH);
    assert_int_equal(picture->h, STAGE_HEIGHT);
    SDL_FreeSurface(picture);
}

TEST(a_scores_bill_adds_up_to_it) {
    const Mode *const modes[] = {&classic_mode, &after_hours_mode, &tour_mode};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        rig_play(rig, (Plan){modes[i], .bot = bot_roster_find(&rig->data.bots, "regular")});
        wait_for_the_end();
        const ScoreBill bill = report_bill(&rig->app.game.report, &rig->run);
        int64_t sum = 0;
        for (int line = 0; line < bill.count; line++) {
            sum += bill.lines[line].points;
        }
        assert_true(bill.count >= 3);
        assert_int_equal(sum, rig->run.state.score);
    }
}

TEST(the_results_list_the_awards_of_that_game_alone) {
    play_for((Plan){.mode = &classic_mode}, 1100);
    assert_true(rig->app.awards.earned.count > 0);
    play_for((Plan){.mode = &classic_mode}, 10);
    assert_int_equal(rig->app.awards.earned.count, 0);
}

TEST(a_day_that_has_gone_is_played_unranked_and_spares_todays_attempt) {
    const int today = daily_day(rig->app.ui.unix_time);
    rig_choose(rig, ITEM_DAILY);
    press_all("ULC");
    assert_int_equal(setup_in_play()->rounds[0].seed, daily_seed(today - 8));
    rig_cat_is_vip(rig);
    score_at_least(50);
    wait_for_the_end();
    assert_screen("game over");
    assert_int_equal(rig->saves.records.daily[SERIES_DAILY].count, 0);
    assert_int_equal(rig->saves.records.table_count, 0);
}

TEST(each_daily_has_its_own_first_attempt_and_keeps_its_squares) {
    const int today = daily_day(rig->app.ui.unix_time);
    play_for((Plan){.mode = &daily_mode}, 50);
    for (int attempt = 0; attempt < 2; attempt++) {
        start_run((Plan){.mode = &daily_residency_mode});
        assert_int_equal(setup_is_ranked(setup_in_play()), attempt == 0);
        assert_int_equal(setup_in_play()->rounds[0].seed, daily_seed(today));
        score_at_least(1);
    }
    rig_launch(rig, scratch_folder());
    assert_string_equal(daily_on(&rig->saves.records.daily[SERIES_DAILY], today).squares.text, "g");
    assert_int_equal(daily_on(&rig->saves.records.daily[SERIES_RESIDENCY], today).attempts, 2);
    assert_int_equal(table_of("daily-residency-normal").count, 1);
}

TEST(a_lifetime_counts_every_solo_game_once) {
    start_run((Plan){.mode = &practice_mode});
    assert_true(rig_call(rig, true) && rig_call(rig, false));
    rig_launch(rig, scratch_folder());
    press_all("C");
    assert_true(rig_call(rig, true));
    play_for((Plan){.mode = &classic_mode}, 20);
    assert_int_equal(rig->saves.records.lifetime.games, 2);
    assert_int_equal(rig->saves.records.lifetime.calls, 3 + rig->run.state.calls);
    assert_int_equal(rig->saves.records.lifetime.right_calls, 2 + rig->run.state.calls);
}

TEST(the_mixer_saves_an_ordinary_file_and_offers_it) {
    rig_choose(rig, ITEM_HOUSE);
    press_all("TDRUUUR");
    assert_screen("naming");
    type_text(" #2; a/b");
    press_all("CC");
    assert_screen("house rules");
    assert_true(scratch_has("rules/My mix #2; a_b.ini"));
    rig->saves.habits.tutorial_seen = true;
    press_all("C");
    assert_string_equal(setup_in_play()->house_rules.text, "My mix #2; a/b");
    assert_int_equal(setup_in_play()->rounds[0].rules.clock_seconds, 60);
}

TEST(every_setting_of_every_dial_can_be_played_on_classic) {
    for (int i = 0; i < MIXER_DIALS * DIAL_SETTINGS_MAX; i++) {
        Mix mix = {.name = {"Mix"}};
        HouseRules house;
        HouseFault fault;
        for (int turn = 0; turn < i % DIAL_SETTINGS_MAX; turn++) {
            mix_turn(&mix, i / DIAL_SETTINGS_MAX, 1);
        }
        if (!mix_read(&mix, &rig->data, &house, &fault)) {
            fail_msg("%s: %s", mixer_dial(i / DIAL_SETTINGS_MAX)->name, fault.cause);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_mode_starts_within_four_presses_of_keys_or_of_a_pad),
        GAME_TEST(the_row_under_the_wall_is_reached_by_keys),
        GAME_TEST(a_code_is_copied_with_one_press_and_played_in_another_home_for_no_table),
        GAME_TEST(a_code_can_be_typed_and_a_mistyped_one_starts_nothing),
        GAME_TEST(a_challenge_is_still_one_when_it_is_continued),
        GAME_TEST(a_replay_is_saved_under_its_players_name_and_raced_in_another_home),
        GAME_TEST(a_damaged_replay_in_the_shared_folder_is_refused_with_its_cause),
        GAME_TEST(the_picture_has_the_stages_size_whatever_the_windows),
        GAME_TEST(a_scores_bill_adds_up_to_it),
        GAME_TEST(the_results_list_the_awards_of_that_game_alone),
        GAME_TEST(a_day_that_has_gone_is_played_unranked_and_spares_todays_attempt),
        GAME_TEST(each_daily_has_its_own_first_attempt_and_keeps_its_squares),
        GAME_TEST(a_lifetime_counts_every_solo_game_once),
        GAME_TEST(the_mixer_saves_an_ordinary_file_and_offers_it),
        GAME_TEST(every_setting_of_every_dial_can_be_played_on_classic),
    };
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1); // for its clipboard
    SDL_InitSubSystem(SDL_INIT_VIDEO);
    rig = rig_open(ASSET_FOLDER, STAGE_WIDTH / 4, STAGE_HEIGHT / 4);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
