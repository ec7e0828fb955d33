// That no frame waits for the records, and that the promises about them hold all the same. The
// records are held up by locking their folder, as another copy of the game would.
#include "platform/clock.h"
#include "playing.h"
#include "sample_records.h"
#include "save/marathon.h"

static const Plan classic = {DIFFICULTY_NORMAL, .mode = MODE_CLASSIC};
static const Plan daily = {.mode = MODE_DAILY};

static FolderLock hold_up_records(void) {
    FolderLock lock;
    Error error;
    assert_succeeds(folder_lock(&lock, scratch_folder(), 5000, &error), error);
    return lock;
}

// Unlike rig_wait, it never waits for the ledger. A frame that did would see the keeper give up.
static void run_frames(int seconds) {
    for (int i = 0; i < seconds * RIG_FRAME_RATE; i++) {
        app_update(&rig->app, SECOND / RIG_FRAME_RATE);
    }
    assert_true(!rig->ledger.up_to_date && rig->ledger.report.saving);
}

static void open_log(void) {
    static Path path;
    Error error;
    path = scratch_path("log");
    assert_succeeds(event_log_open(&rig->log, path.text, &error), error);
}

// `expected` has S for each start and E for each end.
static void assert_logged(const char *expected) {
    File log = scratch_read("log");
    char found[16] = "";
    for (const char *at = log.bytes; *at && strlen(found) < sizeof found - 1; at++) {
        if (strncmp(at, "\"start\"", 7) == 0 || strncmp(at, "\"end\"", 5) == 0) {
            found[strlen(found)] = at[1] == 's' ? 'S' : 'E';
        }
    }
    file_free(&log);
    assert_string_equal(found, expected);
}

static void close_log(void) {
    assert_true(event_log_close(&rig->log, &(Error){0}));
}

static void reopen_ledger(void) {
    Error error;
    assert_succeeds(ledger_open(&rig->ledger, scratch_folder(), &rig->log, &error), error);
}

TEST(the_next_run_goes_on_while_the_log_waits_in_order_for_the_save) {
    open_log();
    start_run(classic);
    score_at_least(1);
    FolderLock lock = hold_up_records();
    rig_show(rig, play_screen(&rig->app, classic));
    run_frames(5);
    assert_true(rig->cat_waiting);
    assert_logged("S");
    folder_unlock(&lock);
    ledger_settle(&rig->ledger);
    assert_logged("SES");
    assert_int_equal(saved_table().count, 1);
    close_log();
}

TEST(a_dailys_count_in_holds_until_it_is_known_to_be_a_retry) {
    start_run(daily);
    score_at_least(1);
    FolderLock lock = hold_up_records();
    rig_show(rig, play_screen(&rig->app, daily));
    run_frames(5);
    assert_false(rig->cat_waiting);
    folder_unlock(&lock);
    ledger_settle(&rig->ledger);
    rig_cat_is_vip(rig);
    score_at_least(200);
    wait_for_the_end();
    assert_screen("game over");
    assert_int_equal(table_of("daily-normal").count, 1);
}

TEST(a_marathons_night_stands_still_and_unlogged_until_its_beginning_is_saved) {
    open_log();
    rig_show(rig, play_screen(&rig->app, marathon_plan(&rig->app, DIFFICULTY_EASY)));
    rig_wait(rig, 1);
    FolderLock lock = hold_up_records();
    run_frames(5);
    app_take(&rig->app, &(Input){INPUT_PRESS, .buttons = BUTTON_RIGHT});
    run_frames(1);
    assert_logged("");
    folder_unlock(&lock);
    rig_wait(rig, 1);
    assert_logged("S");
    assert_int_equal(rig->run.state.calls, 0);
    app_finish(&rig->app);
    assert_in_range(rig->run.state.tick, 1, TICK_RATE + 1);
    close_log();
}

TEST(a_launch_goes_on_without_the_records_and_overwrites_nothing_when_they_come) {
    Marathon marathon = marathon_start(DIFFICULTY_EASY, 1);
    const RunState night = {.ending = ENDING_CLEARED, .score = 500};
    save(marathon_begin_night(&marathon, 1));
    save(marathon_end_night(&marathon, &night, (FinishedRun){.table = {"marathon-easy"}}));
    save((RecordChange){CHANGE_PROFILE, .profile = {{"ANN"}, DIFFICULTY_EASY, true, false}});
    ledger_close(&rig->ledger);
    FolderLock lock = hold_up_records();
    reopen_ledger();
    rig->ledger.profile.difficulty = DIFFICULTY_HARD;
    ledger_save_profile(&rig->ledger);
    rig_show(rig, play_screen(&rig->app, marathon_plan(&rig->app, DIFFICULTY_EASY)));
    run_frames(5);
    folder_unlock(&lock);
    rig_wait(rig, 5);
    assert_int_equal(rig->run.setup.opening_score, 500);
    const Profile *saved = &rig->ledger.report.records.profile;
    assert_string_equal(saved->initials.text, "ANN");
    assert_true(saved->difficulty == DIFFICULTY_HARD && saved->tutorial_seen);
}

TEST(damage_that_no_read_meets_is_mended_after_the_first_frame_and_told_once) {
    Error news;
    save(sample_run(1, 500));
    ledger_close(&rig->ledger);
    run_sql("records.db", "DROP TABLE tallied_runs");
    reopen_ledger();
    ledger_update(&rig->ledger);
    ledger_settle(&rig->ledger);
    assert_false(ledger_take_news(&rig->ledger, &news));
    assert_int_equal(table_of("classic-normal").count, 1);
    ledger_update(&rig->ledger);
    ledger_settle(&rig->ledger);
    assert_true(ledger_take_news(&rig->ledger, &news));
    assert_contains(news.text, "restored");
    assert_false(ledger_take_news(&rig->ledger, &news));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_next_run_goes_on_while_the_log_waits_in_order_for_the_save),
        GAME_TEST(a_dailys_count_in_holds_until_it_is_known_to_be_a_retry),
        GAME_TEST(a_marathons_night_stands_still_and_unlogged_until_its_beginning_is_saved),
        GAME_TEST(a_launch_goes_on_without_the_records_and_overwrites_nothing_when_they_come),
        GAME_TEST(damage_that_no_read_meets_is_mended_after_the_first_frame_and_told_once),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failures;
}
