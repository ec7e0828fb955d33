// Which replays the records keep, and that keeping them never harms a score or another file.
#include "check.h"
#include "sample_records.h"
#include "save/kept_replays.h"
#include "save/save_queue.h"
#include "scratch.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static RecordChange with_replay(RecordChange change, const char *text) {
    change.run.replay = (ReplayBytes){text, strlen(text)};
    return change;
}

static RecordChange last_only(const char *text) {
    return with_replay((RecordChange){CHANGE_ADD_RUN, .run.entry.run_id = -1}, text);
}

static Path path_of(int64_t run_id) {
    Path path;
    Error error;
    assert_succeeds(kept_replay_path(&path, scratch_folder(), run_id, &error), error);
    return path;
}

static bool kept(int64_t run_id) {
    return access(path_of(run_id).text, F_OK) == 0;
}

static void assert_holds(const char *name, const char *text) {
    File file = scratch_read(name);
    assert_string_equal(file.bytes, text);
    file_free(&file);
}

static int file_count(void) {
    DIR *listing = opendir(scratch_path("replays").text);
    int count = 0;
    while (listing && readdir(listing)) {
        count++;
    }
    assert_true(listing && closedir(listing) == 0);
    return count - 2; // "." and ".."
}

// Runs 1 to 10, each scoring a hundred times its id.
static void fill_table(void) {
    RecordChange changes[TABLE_PLACES];
    for (int64_t id = 1; id <= TABLE_PLACES; id++) {
        changes[id - 1] = with_replay(sample_run(id, 100 * id), "top ten");
    }
    Error error;
    assert_int_equal(records_save(scratch_folder(), changes, TABLE_PLACES, &(Upkeep){0}, &error),
                     SAVE_WHOLE);
}

TEST(a_ranked_run_is_kept_under_its_id_and_as_the_last) {
    save(with_replay(sample_run(-2, 500), "ranked"));
    assert_string_equal(path_of(-2).text, scratch_path("replays/run-fffffffffffffffe.replay").text);
    assert_holds("replays/run-fffffffffffffffe.replay", "ranked");
    assert_holds("replays/last.replay", "ranked");
    save(last_only("practice"));
    assert_holds("replays/last.replay", "practice");
    assert_int_equal(file_count(), 2);
}

TEST(without_a_home_a_replay_has_no_path) {
    Path path;
    Error error;
    assert_fails_with(kept_replay_path(&path, "", 1, &error), error, "no home folder");
    assert_fails_with(kept_replay_last_path(&path, "", &error), error, "no home folder");
}

TEST(a_replay_lasts_as_long_as_its_run_is_in_its_own_top_ten) {
    RecordChange easy = with_replay(sample_run(20, 5), "easy");
    easy.run.table = table_id(&classic_mode, DIFFICULTY_EASY, false);
    save(easy);
    fill_table();
    save(with_replay(sample_run(11, 100), "ties with tenth"));
    assert_true(kept(1) && !kept(11));
    assert_holds("replays/last.replay", "ties with tenth");
    save(with_replay(sample_run(12, 101), "beats tenth"));
    assert_true(!kept(1) && kept(12) && kept(20));
    assert_int_equal(file_count(), TABLE_PLACES + 2);
}

TEST(the_best_retry_is_kept_until_it_is_beaten_or_another_day_begins) {
    save(with_replay(sample_daily(1, 100, 500), "first"));
    save(with_replay(sample_daily(2, 100, 700), "better"));
    save(with_replay(sample_daily(3, 100, 600), "worse"));
    assert_true(kept(1) && kept(2) && !kept(3));
    save(with_replay(sample_daily(4, 100, 800), "best"));
    assert_true(kept(1) && !kept(2) && kept(4));
    save(sample_claim(5, 101));
    assert_true(kept(1) && !kept(4));
}

TEST(a_players_files_stay_even_under_the_names_that_the_game_uses) {
    static const char *const names[] = {"replays/mine.replay",
                                        "replays/run-00000000000000ff.replay",
                                        "replays/run-0000000000000001.replay"};
    fill_table();
    save(with_replay(sample_run(11, 2000), "pushes run 1 out"));
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write(names[i], "mine", 4);
    }
    save(with_replay(sample_run(12, 2000), "pushes run 2 out"));
    assert_false(kept(2));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_holds(names[i], "mine");
    }
}

TEST(two_games_saving_at_once_leave_a_replay_for_every_entry) {
    enum { EACH = 12 };
    pid_t games[2];
    for (int game = 0; game < COUNT_OF(games); game++) {
        games[game] = fork();
        for (int i = 1; games[game] == 0; i++) {
            const RecordChange change = with_replay(sample_run(2 * i + game, i), "raced");
            Error error;
            const bool whole =
                records_save(scratch_folder(), &change, 1, &(Upkeep){0}, &error) == SAVE_WHOLE;
            if (!whole || i == EACH) {
                _exit(!whole);
            }
        }
    }
    for (int game = 0; game < COUNT_OF(games); game++) {
        int status = -1;
        assert_int_equal(waitpid(games[game], &status, 0), games[game]);
        assert_int_equal(status, 0);
    }
    const ScoreTable table = saved_table();
    for (int i = 0; i < TABLE_PLACES; i++) {
        assert_true(kept(table.entries[i].run_id));
    }
}

TEST(a_replay_that_fills_the_disk_leaves_the_score_the_old_file_and_no_scrap) {
    static const char big[1 << 20];
    save(last_only("before"));
    RecordChange change = sample_run(1, 500);
    change.run.replay = (ReplayBytes){big, sizeof big};
    struct rlimit before;
    Error error;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof big / 2, before.rlim_max});
    const SaveResult result = records_save(scratch_folder(), &change, 1, &(Upkeep){0}, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_int_equal(result, SAVE_LACKS_REPLAY);
    assert_contains(error.text, ".replay: File too large");
    assert_int_equal(saved_place(1), 1);
    assert_holds("replays/last.replay", "before");
    assert_int_equal(file_count(), 1);
}

TEST(records_that_are_newer_prune_nothing_but_the_last_run_is_kept) {
    const RecordChange change = with_replay(sample_run(11, 2000), "unsaved");
    Error error;
    fill_table();
    run_sql("records.db", "PRAGMA user_version = 1000");
    assert_fails_with(records_write(scratch_folder(), &change, 1, &error), error, "newer");
    assert_true(kept(1) && !kept(11));
    assert_int_equal(file_count(), TABLE_PLACES + 1);
    assert_holds("replays/last.replay", "unsaved");
}

static EventLog no_log;

static void ask(SaveQueue *queue, RecordChange change) {
    save_queue_change(queue, change);
    save_queue_settle(queue);
}

TEST(the_queue_holds_its_own_copy_of_a_replay_until_the_run_is_saved) {
    char bytes[] = "the run";
    Error error;
    SaveQueue queue;
    run_sql("records.db", "CREATE TABLE theirs (row)");
    assert_succeeds(save_queue_open(&queue, scratch_folder(), NULL, &no_log, &error), error);
    ask(&queue, with_replay(sample_run(1, 500), bytes));
    assert_false(queue.saving);
    memset(bytes, 'x', strlen(bytes));
    assert_int_equal(remove(scratch_path("records.db").text), 0);
    ask(&queue, sample_naming(1, (Initials){"ANN"}));
    assert_holds("replays/run-0000000000000001.replay", "the run");
    assert_holds("replays/last.replay", "the run");
    save_queue_close(&queue);
}

TEST(the_queue_reports_on_the_last_run_until_another_ends) {
    Error error;
    SaveQueue queue;
    scratch_write("replays", "in the way", 10);
    assert_succeeds(save_queue_open(&queue, scratch_folder(), NULL, &no_log, &error), error);
    ask(&queue, with_replay(sample_run(1, 500), "ranked"));
    ask(&queue, sample_naming(1, (Initials){"ANN"}));
    assert_true(queue.saving);
    assert_int_equal(queue.records.place, 1);
    assert_contains(queue.replay_trouble.text, "replays: not a folder");
    assert_int_equal(remove(scratch_path("replays").text), 0);
    ask(&queue, last_only("practice"));
    assert_int_equal(queue.records.place, 0);
    assert_string_equal(queue.replay_trouble.text, "");
    assert_holds("replays/last.replay", "practice");
    save_queue_close(&queue);
}

TEST(a_mend_sweeps_away_only_drafts_and_only_stale_ones) {
    static const char *const old[] = {"replays/last.replay.draft-a1B2c3", "records.db.draft",
                                      "replays/last.replay.backup"};
    save(last_only("practice"));
    for (int i = 0; i < COUNT_OF(old); i++) {
        scratch_write(old[i], "x", 1);
        assert_int_equal(utime(scratch_path(old[i]).text, &(struct utimbuf){1, 1}), 0);
    }
    scratch_write("replays/last.replay.draft-d4E5f6", "x", 1);
    repair_records();
    assert_true(!scratch_has(old[0]) && !scratch_has(old[1]) && scratch_has(old[2]));
    assert_true(scratch_has("replays/last.replay.draft-d4E5f6"));
}

TEST(cleared_runs_keep_their_replays_until_they_are_restored_and_beaten) {
    fill_table();
    const int files = file_count();
    save((RecordChange){.kind = CHANGE_CLEAR_TABLES});
    save(with_replay(sample_run(20, POINTS_MAX), "since"));
    assert_int_equal(file_count(), files + 1);
    save((RecordChange){.kind = CHANGE_RESTORE_TABLES});
    assert_int_equal(file_count(), files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_ranked_run_is_kept_under_its_id_and_as_the_last),
        cmocka_unit_test(without_a_home_a_replay_has_no_path),
        SCRATCH_TEST(a_replay_lasts_as_long_as_its_run_is_in_its_own_top_ten),
        SCRATCH_TEST(the_best_retry_is_kept_until_it_is_beaten_or_another_day_begins),
        SCRATCH_TEST(a_players_files_stay_even_under_the_names_that_the_game_uses),
        SCRATCH_TEST(two_games_saving_at_once_leave_a_replay_for_every_entry),
        SCRATCH_TEST(a_replay_that_fills_the_disk_leaves_the_score_the_old_file_and_no_scrap),
        SCRATCH_TEST(records_that_are_newer_prune_nothing_but_the_last_run_is_kept),
        SCRATCH_TEST(the_queue_holds_its_own_copy_of_a_replay_until_the_run_is_saved),
        SCRATCH_TEST(the_queue_reports_on_the_last_run_until_another_ends),
        SCRATCH_TEST(a_mend_sweeps_away_only_drafts_and_only_stale_ones),
        SCRATCH_TEST(cleared_runs_keep_their_replays_until_they_are_restored_and_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
