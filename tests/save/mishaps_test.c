// Records that are foreign, unwritable, shared, or caught in the middle of a save.
#include "check.h"
#include "sample_records.h"
#include "scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAGE = 4096 };

// Frees `before`.
static void assert_unchanged(File *before) {
    assert_true(scratch_holds("records.db", before));
    file_free(before);
}

static void assert_save_refused(const char *reason) {
    const RecordChange changes[] = {sample_run(404, 500), {.kind = CHANGE_HABITS}};
    File before = scratch_read("records.db");
    Error error;
    for (int i = 0; i < COUNT_OF(changes); i++) {
        assert_fails_with(records_write(scratch_folder(), &changes[i], 1, &error), error, reason);
    }
    assert_unchanged(&before);
}

static void assert_left_alone(const char *reason) {
    File before = scratch_read("records.db");
    Records records;
    Error error;
    assert_fails_with(records_read(scratch_folder(), FIRST_PROFILE, 0, &records, &error), error,
                      reason);
    assert_contains(error.text, scratch_path("records.db").text);
    assert_int_equal(records.table_count, 0);
    assert_false(records_need_repair(scratch_folder()));
    assert_fails_with(records_repair(scratch_folder(), &(Upkeep){0}, &error), error, reason);
    assert_unchanged(&before);
    assert_save_refused(reason);
}

TEST(another_programs_database_is_left_alone_whatever_its_version) {
    run_sql("records.db", "CREATE TABLE profile (key, value)");
    assert_left_alone("not this game's records");
    run_sql("records.db", "PRAGMA user_version = 1");
    assert_left_alone("not this game's records");
    run_sql("records.db", "PRAGMA user_version = 7");
    assert_left_alone("not this game's records");
}

TEST(records_from_a_newer_release_are_left_alone_even_if_they_look_damaged) {
    save(sample_run(1, 500));
    run_sql("records.db", "PRAGMA user_version = 1000");
    assert_left_alone("made by a newer release");
    run_sql("records.db",
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = 'CREATE TABLE runs OF THE FUTURE' WHERE name = 'runs'");
    assert_left_alone("made by a newer release");
    assert_int_equal(truncate(scratch_path("records.db").text, PAGE + 1), 0);
    assert_left_alone("made by a newer release");
}

TEST(newer_records_with_a_write_ahead_log_are_left_alone) {
    save(sample_run(1, 500));
    sqlite3 *newer =
        open_and_run("records.db", "PRAGMA journal_mode = WAL; PRAGMA user_version = 1000");
    sqlite3_db_config(newer, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(newer);
    assert_left_alone("made by a newer release");
    assert_true(scratch_has("records.db-wal"));
}

TEST(an_empty_file_is_a_first_save_that_never_finished) {
    scratch_write("records.db", "", 0);
    assert_int_equal(saved_table().count, 0);
    save(sample_run(1, 500));
    assert_int_equal(saved_table().count, 1);
}

TEST(read_only_records_can_be_read_but_not_changed) {
    Error error;
    scratch_obey_permissions();
    save(sample_run(1, 500));
    const char *const names[] = {"records.db", ""};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(chmod(scratch_path(names[i]).text, 0500), 0);
        assert_fails_with(records_check_writable(scratch_folder(), &error), error,
                          "Permission denied");
        assert_save_refused("read-only");
        assert_int_equal(saved_table().count, 1);
        assert_int_equal(chmod(scratch_path(names[i]).text, 0700), 0);
    }
}

TEST(records_that_may_not_be_read_say_so) {
    Records records;
    Error error;
    scratch_obey_permissions();
    save(sample_run(1, 500));
    assert_int_equal(chmod(scratch_path("records.db").text, 0), 0);
    assert_int_equal(saved_table().count, 1);
    assert_fails_with(records_check_writable(scratch_folder(), &error), error,
                      "records.db: Permission denied");
    assert_int_equal(remove(scratch_path("records-backup.db").text), 0);
    assert_fails_with(records_read(scratch_folder(), FIRST_PROFILE, 0, &records, &error), error,
                      "records.db: Permission denied");
}

TEST(a_file_in_place_of_the_folder_and_a_folder_in_place_of_the_file_are_named) {
    const RecordChange change = sample_run(1, 500);
    Records records;
    Error error;
    scratch_write("file", "mine", 4);
    assert_fails_with(records_write(scratch_path("file").text, &change, 1, &error), error,
                      "file: not a folder");
    assert_fails_with(records_read(scratch_path("file").text, FIRST_PROFILE, 0, &records, &error),
                      error, "Not a directory");
    assert_int_equal(mkdir(scratch_path("records.db").text, 0700), 0);
    assert_fails_with(records_write(scratch_folder(), &change, 1, &error), error,
                      "records.db: not an ordinary file");
}

TEST(no_folder_does_not_mean_the_working_one) {
    const RecordChange change = sample_run(2, 500);
    Path working;
    Records records;
    Error error;
    save(sample_run(1, 500));
    assert_non_null(getcwd(working.text, sizeof working.text));
    assert_int_equal(chdir(scratch_folder()), 0);
    assert_fails_with(records_write("", &change, 1, &error), error, "there is no folder");
    assert_succeeds(records_read("", FIRST_PROFILE, 0, &records, &error), error);
    assert_int_equal(records.table_count, 0);
    assert_int_equal(chdir(working.text), 0);
}

enum { BIG_SAVE = 1000 };

// Saves a thousand runs with room on the disk for only a few of them.
static bool save_too_much(Error *error) {
    static RecordChange changes[BIG_SAVE];
    for (int i = 0; i < BIG_SAVE; i++) {
        changes[i] = sample_run(i + 2, 1000);
    }
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)48 * PAGE, before.rlim_max});
    const bool saved = records_write(scratch_folder(), changes, BIG_SAVE, error);
    setrlimit(RLIMIT_FSIZE, &before);
    return saved;
}

// With no free pages, whose bytes SQLite does not put back.
static File records_of_one_run(void) {
    save(sample_run(1, 500));
    run_sql("records.db", "VACUUM");
    return scratch_read("records.db");
}

TEST(a_save_that_fills_the_disk_makes_none_of_its_changes) {
    Error error;
    File before = records_of_one_run();
    signal(SIGXFSZ, SIG_IGN);
    assert_fails_with(save_too_much(&error), error, "records.db: ");
    assert_int_equal(saved_table().count, 1);
    assert_unchanged(&before);
}

static void die(int number) {
    (void)number;
    raise(SIGKILL);
}

static int wait_for(pid_t child) {
    int status = 0;
    assert_true(child > 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_save_killed_with_the_file_half_written_is_undone) {
    File before = records_of_one_run();
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        signal(SIGXFSZ, die);
        _exit(save_too_much(&error));
    }
    assert_true(WIFSIGNALED(wait_for(child)));
    File torn = scratch_read("records.db");
    assert_true(torn.size > before.size);
    file_free(&torn);
    assert_int_equal(saved_table().count, 1);
    assert_unchanged(&before);
}

// A process that saves runs of equal score.
static pid_t start_writer(int first_id, int count) {
    const pid_t child = fork();
    if (child != 0) {
        return child;
    }
    for (int id = first_id; id < first_id + count; id++) {
        const RecordChange change = sample_run(id, 500);
        Error error;
        if (!records_write(scratch_folder(), &change, 1, &error)) {
            fprintf(stderr, "%s\n", error.text);
            _exit(1);
        }
    }
    _exit(0);
}

TEST(two_games_saving_at_once_into_new_records_lose_nothing) {
    enum { EACH = 15 };
    const pid_t one = start_writer(1, EACH);
    const pid_t other = start_writer(1 + EACH, EACH);
    assert_int_equal(wait_for(one), 0);
    assert_int_equal(wait_for(other), 0);
    save(sample_run(404, 1));
    assert_int_equal(saved_place(404), 2 * EACH + 1);
}

TEST(two_games_that_find_the_same_damage_restore_it_once_and_lose_nothing) {
    enum { EACH = 5 };
    save(sample_run(404, 1));
    scratch_write("records.db", "noise", 5);
    const pid_t one = start_writer(1, EACH);
    const pid_t other = start_writer(1 + EACH, EACH);
    assert_int_equal(wait_for(one), 0);
    assert_int_equal(wait_for(other), 0);
    assert_int_equal(saved_place(404), 2 * EACH + 1);
    assert_true(scratch_has("records.db.damaged-1") && !scratch_has("records.db.damaged-2"));
}

TEST(a_backup_that_is_not_ours_stops_all_saving_and_mending) {
    static const char *const cases[][2] = {
        {"PRAGMA user_version = 1000", "records-backup.db: made by a newer release"},
        {"PRAGMA application_id = 0", "records-backup.db: not this game's records"},
    };
    Error error;
    save(sample_run(1, 500));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run_sql("records-backup.db", cases[i][0]);
        File before = scratch_read("records-backup.db");
        assert_save_refused(cases[i][1]);
        assert_fails_with(records_check_writable(scratch_folder(), &error), error, cases[i][1]);
        assert_fails_with(records_repair(scratch_folder(), &(Upkeep){0}, &error), error,
                          cases[i][1]);
        assert_int_equal(saved_table().count, 1);
        assert_true(scratch_holds("records-backup.db", &before));
        file_free(&before);
    }
}

TEST(while_the_records_are_locked_the_backup_is_read_and_takes_the_run) {
    const RecordChange change = sample_run(2, 900);
    Error error;
    save(sample_run(1, 500));
    sqlite3 *other = open_and_run("records.db", "BEGIN EXCLUSIVE");
    assert_int_equal(saved_place(1), 1);
    assert_fails_with(records_write(scratch_folder(), &change, 1, &error), error, "locked");
    sqlite3_close(other);
    assert_contains(repair_records().text, "merged");
    assert_int_equal(remove(scratch_path("records-backup.db").text), 0);
    assert_int_equal(saved_place(1), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(another_programs_database_is_left_alone_whatever_its_version),
        SCRATCH_TEST(records_from_a_newer_release_are_left_alone_even_if_they_look_damaged),
        SCRATCH_TEST(newer_records_with_a_write_ahead_log_are_left_alone),
        SCRATCH_TEST(an_empty_file_is_a_first_save_that_never_finished),
        SCRATCH_TEST(read_only_records_can_be_read_but_not_changed),
        SCRATCH_TEST(records_that_may_not_be_read_say_so),
        SCRATCH_TEST(a_file_in_place_of_the_folder_and_a_folder_in_place_of_the_file_are_named),
        SCRATCH_TEST(no_folder_does_not_mean_the_working_one),
        SCRATCH_TEST(a_save_that_fills_the_disk_makes_none_of_its_changes),
        SCRATCH_TEST(a_save_killed_with_the_file_half_written_is_undone),
        SCRATCH_TEST(two_games_saving_at_once_into_new_records_lose_nothing),
        SCRATCH_TEST(two_games_that_find_the_same_damage_restore_it_once_and_lose_nothing),
        SCRATCH_TEST(a_backup_that_is_not_ours_stops_all_saving_and_mending),
        SCRATCH_TEST(while_the_records_are_locked_the_backup_is_read_and_takes_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
