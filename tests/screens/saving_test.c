// That no frame waits for the records, and that the promises about them hold all the same. The
// records are held up by locking their folder, as another copy of the game would.
#include "platform/clock.h"
#include "playing.h"
#include "sample_records.h"

static const Plan classic = {.difficulty = DIFFICULTY_NORMAL, .mode = &classic_mode};
static const Plan daily = {.mode = &daily_mode};

static Lock hold_up_records(void) {
    Lock lock;
    Error error;
    assert_succeeds(folder_lock(&lock, scratch_folder(), 5000, &error), error);
    return lock;
}

// Unlike rig_wait, it never waits for the records. A frame that did would see the save give up.
static void run_frames(int seconds) {
    for (int i = 0; i < seconds * RIG_FRAME_RATE; i++) {
        app_update(&rig->app, SECOND / RIG_FRAME_RATE);
    }
    assert_true(rig->saves.saving);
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

static void reopen_records(void) {
    Error error;
    assert_succeeds(
        save_queue_open(&rig->saves, scratch_folder(), &rig->data.rulebook, &rig->log, &error),
        error);
}

TEST(the_next_run_goes_on_while_the_log_waits_in_order_for_the_save) {
    open_log();
    start_run(classic);
    score_at_least(1);
    Lock lock = hold_up_records();
    rig_play(rig, classic);
    run_frames(5);
    assert_true(rig->cat_waiting);
    assert_logged("S");
    lock_release(&lock);
    save_queue_settle(&rig->saves);
    assert_logged("SES");
    assert_int_equal(saved_table().count, 1);
    close_log();
}

TEST(a_second_daily_begins_at_once_and_is_known_to_be_a_retry) {
    start_run(daily);
    score_at_least(1);
    Lock lock = hold_up_records();
    rig_play(rig, daily);
    run_frames(5);
    assert_true(rig->cat_waiting && live_game_playthrough(&rig->app.game)->setup.retry);
    lock_release(&lock);
    score_at_least(200);
    wait_for_the_end();
    assert_screen("game over");
    assert_int_equal(table_of("daily-normal").count, 1);
}

TEST(a_game_reaches_its_own_file_while_the_records_are_held_up) {
    Lock lock = hold_up_records();
    Lock game_lock;
    Error error;
    rig_play(rig, classic);
    for (int second = 0; second < 6; second++) {
        run_frames(1);
        worker_wait(rig->saves.autosave.worker, FOR_EVER);
    }
    const int64_t id = rig->app.game.id;
    const int ticks = playthrough_ticks(live_game_playthrough(&rig->app.game));
    autosave_release(&rig->saves.autosave); // as its death would
    worker_wait(rig->saves.autosave.worker, FOR_EVER);
    lock_release(&lock);
    Replay *replay = unfinished_claim(scratch_folder(), id, &game_lock, &error);
    assert_succeeds(replay, error);
    assert_in_range(replay->claim.ticks, ticks - TICK_RATE, ticks);
    replay_free(replay);
    lock_release(&game_lock);
}

TEST(a_launch_goes_on_without_the_records_and_overwrites_nothing_when_they_come) {
    save((RecordChange){CHANGE_HABITS,
                        .habits = {{"ANN"}, DIFFICULTY_EASY, true, .after_hours_seen = false}});
    save_queue_close(&rig->saves);
    Lock lock = hold_up_records();
    reopen_records();
    rig->saves.habits.difficulty = DIFFICULTY_HARD;
    save_queue_habits(&rig->saves);
    rig_play(rig, classic);
    run_frames(5);
    lock_release(&lock);
    rig_wait(rig, 5);
    const Habits *saved = &rig->saves.records.habits;
    assert_string_equal(saved->initials.text, "ANN");
    assert_true(saved->difficulty == DIFFICULTY_HARD && saved->tutorial_seen);
}

TEST(damage_that_no_read_meets_is_mended_after_the_first_frame_and_told_once) {
    Error message;
    save(sample_run(1, 500));
    save_queue_close(&rig->saves);
    run_sql("records.db", "DROP TABLE tallied_runs");
    reopen_records();
    save_queue_update(&rig->saves);
    save_queue_settle(&rig->saves);
    assert_false(messages_take(&rig->saves.messages, &message));
    assert_int_equal(table_of("classic-normal").count, 1);
    save_queue_update(&rig->saves);
    save_queue_settle(&rig->saves);
    assert_true(messages_take(&rig->saves.messages, &message));
    assert_contains(message.text, "restored");
    assert_false(messages_take(&rig->saves.messages, &message));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_next_run_goes_on_while_the_log_waits_in_order_for_the_save),
        GAME_TEST(a_second_daily_begins_at_once_and_is_known_to_be_a_retry),
        GAME_TEST(a_game_reaches_its_own_file_while_the_records_are_held_up),
        GAME_TEST(a_launch_goes_on_without_the_records_and_overwrites_nothing_when_they_come),
        GAME_TEST(damage_that_no_read_meets_is_mended_after_the_first_frame_and_told_once),
    };
    rig = rig_open(ASSET_FOLDER, 320, 180);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failures;
}
