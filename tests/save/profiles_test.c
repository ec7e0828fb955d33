// Whose each record is, and the upgrade that gives release 1.0's to the first profile.
#include "check.h"
#include "sample_records.h"
#include "scratch.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ANN = 77, DAY = 20000 };

static const TableId normal = {"classic-normal"};
static const Profile ann = {ANN, {"Анна'); --"}, .face = 3, .edits = 1};

static Records records_of(int64_t profile) {
    Records records;
    Error error;
    assert_succeeds(records_read(scratch_folder(), profile, 0, &records, &error), error);
    return records;
}

static RecordChange by_ann(RecordChange change) {
    if (change.kind == CHANGE_ADD_RUN) {
        change.run.entry.scorers[0].profile = ANN;
    }
    change.profile = ANN;
    return change;
}

static void save_anns_career(void) {
    RecordChange awards = {.kind = CHANGE_AWARDS};
    award_bests_raise(&awards.awards, "combo", 9);
    save((RecordChange){CHANGE_PROFILE, .edited = ann});
    save(by_ann((RecordChange){.kind = CHANGE_PICK_PROFILE}));
    save(by_ann(sample_run(2, 900)));
    save(by_ann(awards));
    save(by_ann((RecordChange){CHANGE_HABITS, .habits = {{"ANN"}, .tutorial_seen = true}}));
    save(by_ann((RecordChange){
        CHANGE_NIGHT, .played = {DIFFICULTY_EASY, 0, {.cleared = true, .stars = STAR_CLEARED}}}));
    save(by_ann((RecordChange){CHANGE_TALLY_RUN, .tallied = {5, {1, {{"hat:top", 1000, 1000}}}}}));
    save(by_ann((RecordChange){CHANGE_SCRAPBOOK, .scrapbook = {1, {{{"norm"}, 5, 0}}}}));
    save((RecordChange){CHANGE_MATCH,
                        .match = {6, {{.profile = FIRST_PROFILE}, {.profile = ANN}}, 1}});
}

static void assert_has_anns_career(int64_t profile, bool has) {
    Records records = records_of(profile);
    const ScoreTable table = normal_table(&records);
    assert_string_equal(table.entries[0].scorers[0].name, ann.name.text);
    assert_string_equal(table.entries[1].scorers[0].name, "Bouncer");
    assert_int_equal(household_rivalry(&records.household, (Contender){.profile = ANN},
                                       (Contender){.profile = FIRST_PROFILE})
                         .wins[0],
                     1);
    assert_int_equal(records_summary(&records, ANN).usual_score, 900);
    assert_int_equal(records_history(&records, normal).total_runs, 1);
    assert_int_equal(records_history(&records, normal).recent[0].score, has ? 900 : 500);
    assert_int_equal(records_best(&records, normal).score, has ? 900 : 500);
    assert_int_equal(award_bests_get(&records.progress.awards, "combo"), has ? 9 : 0);
    assert_int_equal(tour_stars(&records.progress.tour, DIFFICULTY_EASY), has);
    assert_int_equal(records.habits.tutorial_seen, has);
    assert_int_equal(records.drill.count, has);
    assert_int_equal(records.progress.scrapbook.count, has);
    records_free(&records);
}

TEST(progress_is_a_profiles_own_and_the_tables_are_everyones) {
    save(sample_run(1, 500));
    save_anns_career();
    assert_has_anns_career(FIRST_PROFILE, false);
    assert_has_anns_career(ANN, true);
    assert_has_anns_career(LAST_PICKED, true);
}

TEST(all_of_it_outlives_a_merge_and_a_clearing) {
    save(sample_run(1, 500));
    scratch_copy(scratch_path("records.db").text, "fork.db");
    save_anns_career();
    scratch_copy(scratch_path("fork.db").text, "records.db");
    run_sql("records.db", "UPDATE edition SET saves = 99, stamp = 1");
    repair_records();
    save((RecordChange){.kind = CHANGE_CLEAR_TABLES});
    save((RecordChange){.kind = CHANGE_RESTORE_TABLES});
    assert_has_anns_career(FIRST_PROFILE, false);
    assert_has_anns_career(LAST_PICKED, true);
}

TEST(a_removal_loses_nothing_and_a_stale_edit_undoes_nothing) {
    Profile gone = ann;
    gone.removed = true;
    gone.edits++;
    save(sample_run(1, 500));
    save_anns_career();
    save((RecordChange){CHANGE_PROFILE, .edited = gone});
    save((RecordChange){CHANGE_PROFILE, .edited = ann});
    Records records = records_of(LAST_PICKED);
    assert_true(records.profile == FIRST_PROFILE && household_size(&records.household) == 1);
    records_free(&records);
    gone.removed = false;
    gone.edits++;
    save((RecordChange){CHANGE_PROFILE, .edited = gone});
    assert_has_anns_career(ANN, true);
}

TEST(each_profile_has_its_own_first_attempt_at_a_daily) {
    save((RecordChange){CHANGE_PROFILE, .edited = ann});
    save(sample_daily(1, DAY, 100));
    save(by_ann(sample_daily(2, DAY, 200)));
    save(by_ann(sample_daily(3, DAY, 300)));
    Records records = records_of(ANN);
    assert_int_equal(records_table(&records, table_id(&daily_mode, DIFFICULTY_NORMAL, false)).count,
                     2);
    assert_int_equal(daily_on(&records.daily[SERIES_DAILY], DAY).attempts, 2);
    assert_int_equal(daily_on(&records.daily[SERIES_DAILY], DAY).first.score, 200);
    records_free(&records);
}

TEST(a_run_for_two_names_both_and_is_in_both_histories) {
    RecordChange run = sample_run(1, 500);
    run.run.entry.scorers[0] = (Scorer){NO_PROFILE, "Guest 1"};
    run.run.entry.scorers[1] = (Scorer){ANN, "As she was"};
    save((RecordChange){CHANGE_PROFILE, .edited = ann});
    save(run);
    Records records = records_of(ANN);
    const ScoreHistory history = records_history(&records, normal);
    assert_true(history.total_runs == 1 && history.count == 1);
    assert_string_equal(history.recent[0].scorers[0].name, "Guest 1");
    assert_string_equal(history.recent[0].scorers[1].name, ann.name.text);
    records_free(&records);
}

static int writes_left;

static ssize_t write_until_killed(int file, const void *bytes, size_t size, off_t at) {
    if (--writes_left == 0) {
        (void)!pwrite(file, bytes, size / 2, at);
        raise(SIGKILL);
    }
    return pwrite(file, bytes, size, at);
}

// Returns whether the kill came before the end.
static bool upgrade_until_write(int number) {
    int status = 0;
    const pid_t child = fork();
    if (child == 0) {
        sqlite3_vfs *system = sqlite3_vfs_find(NULL);
        writes_left = number;
        system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)write_until_killed);
        system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)write_until_killed);
        _exit(!records_repair(scratch_folder(), &(Upkeep){0}, &(Error){0}));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) || WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

static void assert_reads_as(const Records *released) {
    Records records = records_of(LAST_PICKED);
    assert_int_equal(records.table_count, released->table_count);
    for (int i = 0; i < records.table_count; i++) {
        assert_int_equal(records.tables[i].count, released->tables[i].count);
        assert_int_equal(records.histories[i].total_runs, released->histories[i].total_runs);
        assert_int_equal(records.histories[i].best.score, released->tables[i].entries[0].score);
    }
    assert_string_equal(records.habits.initials.text, "ZOE");
    assert_int_equal(records.daily[SERIES_DAILY].count, released->daily[SERIES_DAILY].count);
    assert_int_equal(records.drill.count, released->drill.count);
    assert_int_equal(records.progress.awards.count, released->progress.awards.count);
    assert_int_equal(tour_most_stars(&records.progress.tour),
                     tour_most_stars(&released->progress.tour));
    records_free(&records);
}

static void put_back_release(void) {
    file_remove(scratch_path("records.db-journal").text);
    file_remove(scratch_path("records-backup.db-journal").text);
    scratch_copy(FIXTURE_FOLDER "/records-version-4.db", "records.db");
    scratch_copy(FIXTURE_FOLDER "/records-version-4.db", "records-backup.db");
}

TEST(an_upgrade_that_is_killed_at_any_write_loses_nothing) {
    put_back_release();
    Records released = records_of(FIRST_PROFILE);
    int kills = 0;
    assert_true(released.table_count > 0 && released.daily[SERIES_DAILY].count > 0 &&
                released.drill.count > 0);
    while (upgrade_until_write(++kills)) {
        assert_reads_as(&released);
        assert_null(strstr(repair_records().text, "damaged"));
        assert_reads_as(&released);
        put_back_release();
    }
    assert_true(kills > 50);
    assert_reads_as(&released);
    records_free(&released);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(progress_is_a_profiles_own_and_the_tables_are_everyones),
        SCRATCH_TEST(all_of_it_outlives_a_merge_and_a_clearing),
        SCRATCH_TEST(a_removal_loses_nothing_and_a_stale_edit_undoes_nothing),
        SCRATCH_TEST(each_profile_has_its_own_first_attempt_at_a_daily),
        SCRATCH_TEST(a_run_for_two_names_both_and_is_in_both_histories),
        SCRATCH_TEST(an_upgrade_that_is_killed_at_any_write_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
