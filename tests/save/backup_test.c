// The two copies of the records: restoring, merging, clearing, and the cost of a long history.
#include "check.h"
#include "sample_records.h"
#include "scratch.h"

#include <stdio.h>
#include <unistd.h>

#define FIRST "records.db"
#define BACKUP "records-backup.db"

enum { PAGE = 4096, RUNS = 300, TODAY = 20000 };

static void save_night(unsigned stars, int ticks) {
    const NightResult result = {.cleared = true, .stars = stars, .ticks = ticks};
    save((RecordChange){CHANGE_NIGHT, .played = {DIFFICULTY_EASY, 0, result}});
}

// One more night of a Marathon whose id is -2.
static void save_marathon_night(int *nights) {
    ++*nights;
    save((RecordChange){CHANGE_ADD_RUN, .run = {{"marathon-easy"},
                                                .entry = {-2, .score = (int64_t)500 * *nights},
                                                .ticks = 100 * *nights,
                                                .unfinished = true}});
}

// Run n scores n.
static void save_career(void) {
    static RecordChange changes[RUNS];
    Error error;
    for (int i = 0; i < RUNS; i++) {
        changes[i] = sample_run(i + 1, i + 1);
    }
    save((RecordChange){CHANGE_HABITS,
                        .habits = {{"ANN"}, DIFFICULTY_HARD, true, .after_hours_seen = false}});
    assert_succeeds(records_write(scratch_folder(), changes, RUNS, &error), error);
    save((RecordChange){CHANGE_AWARDS, .awards = {1, {{"combo", 12}}}});
    save(sample_claim(-1, TODAY));
    save_night(STAR_CLEARED | STAR_SCORE, 900);
}

static void assert_has_career(int runs) {
    Records records = saved_records();
    const ScoreTable table = normal_table(&records);
    assert_int_equal(records_history(&records, table.id).total_runs, runs);
    assert_int_equal(table.count, int_min(runs, TABLE_PLACES));
    assert_string_equal(records.habits.initials.text, "ANN");
    assert_int_equal(award_bests_get(&records.progress.awards, "combo"), 12);
    assert_int_equal(tour_stars(&records.progress.tour, DIFFICULTY_EASY), 2);
    assert_int_equal(daily_on(&records.daily[SERIES_DAILY], TODAY).attempts, 1);
    records_free(&records);
}

static void copy(const char *from, const char *to) {
    scratch_copy(scratch_path(from).text, to);
}

static void erase(const char *name) {
    assert_int_equal(remove(scratch_path(name).text), 0);
}

static void assert_each_copy_has_career(int runs) {
    static const char *const names[] = {FIRST, BACKUP};
    assert_false(records_need_repair(scratch_folder()));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(rename(scratch_path(names[i]).text, scratch_path("away").text), 0);
        assert_has_career(runs);
        assert_int_equal(rename(scratch_path("away").text, scratch_path(names[i]).text), 0);
    }
}

static void add_noise(File *file, size_t at, size_t size, uint64_t seed) {
    Rng rng = rng_seeded(seed, STREAM_EFFECTS);
    for (size_t i = at; i < at + size; i++) {
        file->bytes[i] = (char)rng_below(&rng, 128);
    }
}

static void spoil(const char *name, size_t at, size_t size) {
    File file = scratch_read(name);
    add_noise(&file, at, size, at);
    scratch_write(name, file.bytes, file.size);
    file_free(&file);
}

// Puts the damaged file in place. `number` counts the times that this one has been set aside.
static void assert_mends(const char *name, const File *damaged, int number) {
    char aside[64];
    snprintf(aside, sizeof aside, "%s.damaged-%d", name, number);
    scratch_write(name, damaged->bytes, damaged->size);
    assert_contains(repair_records().text, aside);
    assert_true(scratch_holds(aside, damaged));
    assert_each_copy_has_career(RUNS);
}

TEST(either_copy_cut_short_is_set_aside_and_rebuilt_however_often) {
    static const char *const names[] = {FIRST, BACKUP};
    save_career();
    File good = scratch_read(FIRST);
    const size_t sizes[] = {0, 1, 16, 100, PAGE, good.size / 2, good.size - PAGE, good.size - 10};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        assert_mends(names[i % 2], &(File){.bytes = good.bytes, .size = sizes[i / 2]}, i / 2 + 1);
    }
    assert_true(scratch_holds(FIRST ".damaged-2", &(File){.bytes = good.bytes, .size = 1}));
    file_free(&good);
}

TEST(noise_on_any_page_is_found_and_costs_nothing) {
    save_career();
    for (int page = 0, pages = 1; page < pages; page++) {
        File file = scratch_read(FIRST);
        pages = (int)(file.size / PAGE);
        add_noise(&file, (size_t)page * PAGE, PAGE, (uint64_t)page);
        assert_mends(FIRST, &file, page + 1);
        file_free(&file);
    }
}

// Unless SQLite is built to wipe them, a table's inner pages keep stale copies of its first rows.
static size_t find(const File *file, const char *text) {
    enum { INNER_PAGE = 5 };
    size_t at = 0;
    while (memcmp(file->bytes + at, text, strlen(text)) != 0 ||
           file->bytes[at / PAGE * PAGE] == INNER_PAGE) {
        assert_true(++at + strlen(text) <= file->size);
    }
    return at;
}

TEST(one_wrong_byte_in_the_header_the_schema_or_a_key_is_found) {
    enum { WRITE_FORMAT_AT = 18, SCHEMA_FORMAT_AT = 47 };
    save_career();
    for (int i = 0; i < 5; i++) {
        File file = scratch_read(FIRST);
        const size_t places[] = {WRITE_FORMAT_AT, SCHEMA_FORMAT_AT, find(&file, "finished_at"),
                                 find(&file, "stamp"), find(&file, "classic-normalCAT")};
        file.bytes[places[i]] = 'x';
        assert_mends(FIRST, &file, i + 1);
        file_free(&file);
    }
}

TEST(a_quick_look_finds_any_noise_that_would_show_in_a_table) {
    save_career();
    File good = scratch_read(FIRST);
    int found = 0;
    for (size_t at = PAGE; at < good.size; at += PAGE / 4) {
        scratch_write(FIRST, good.bytes, good.size);
        spoil(FIRST, at, PAGE / 4);
        if (records_need_repair(scratch_folder())) {
            found++;
            continue;
        }
        const ScoreTable table = saved_table();
        for (int i = 0; i < TABLE_PLACES; i++) {
            assert_int_equal(table.entries[i].score, RUNS - i);
            assert_string_equal(table.entries[i].name.text, "CAT");
        }
    }
    assert_true(found > 0);
    file_free(&good);
}

TEST(a_missing_copy_is_rebuilt_and_with_neither_nothing_is_created) {
    assert_false(records_need_repair(scratch_folder()));
    assert_string_equal(repair_records().text, "");
    assert_false(scratch_has(FIRST) || scratch_has(BACKUP));
    save_career();
    erase(FIRST);
    assert_true(records_need_repair(scratch_folder()));
    assert_contains(repair_records().text, "were missing");
    erase(BACKUP);
    assert_string_equal(repair_records().text, "");
    assert_each_copy_has_career(RUNS);
}

TEST(stale_journals_go_aside_with_their_file) {
    static const char *const spoilt[] = {"", "noise"};
    static const char *const kept[][2] = {
        {FIRST ".damaged-1-journal", FIRST ".damaged-1-wal"},
        {FIRST ".damaged-2-journal", FIRST ".damaged-2-wal"},
    };
    save_career();
    for (int i = 0; i < COUNT_OF(spoilt); i++) {
        scratch_write(FIRST, spoilt[i], strlen(spoilt[i]));
        scratch_write(FIRST "-journal", "stale", 5);
        scratch_write(FIRST "-wal", "stale", 5);
        repair_records();
        assert_true(scratch_has(kept[i][0]) && scratch_has(kept[i][1]));
        assert_false(scratch_has(FIRST "-journal") || scratch_has(FIRST "-wal"));
        assert_each_copy_has_career(RUNS);
    }
}

TEST(a_save_that_meets_damage_in_either_copy_mends_it_and_reaches_both) {
    static const char *const names[] = {FIRST, BACKUP};
    save_career();
    for (int i = 0; i < COUNT_OF(names); i++) {
        spoil(names[i], PAGE, PAGE); // the root of the runs
        save(sample_run(RUNS + 1 + i, 5));
        assert_each_copy_has_career(RUNS + 1 + i);
    }
}

TEST(records_behind_a_link_are_restored_behind_it) {
    assert_int_equal(symlink("elsewhere.db", scratch_path(FIRST).text), 0);
    save_career();
    scratch_write("elsewhere.db", "noise", 5);
    assert_contains(repair_records().text, "elsewhere.db.damaged-1");
    assert_true(scratch_has("elsewhere.db"));
    assert_each_copy_has_career(RUNS);
}

TEST(with_both_damaged_both_go_aside_and_each_gives_what_it_can) {
    save_career();
    File good = scratch_read(FIRST);
    spoil(FIRST, find(&good, "classic-normalCAT") / PAGE * PAGE, PAGE);
    scratch_write(BACKUP, good.bytes, good.size - 10);
    file_free(&good);
    assert_contains(repair_records().text, "Runs rescued: 300.");
    assert_true(scratch_has(FIRST ".damaged-1") && scratch_has(BACKUP ".damaged-1"));
    assert_each_copy_has_career(RUNS);
}

TEST(a_backup_left_behind_by_a_kill_catches_up_in_silence) {
    save_career();
    copy(BACKUP, "old");
    save(sample_run(RUNS + 1, 900));
    save(sample_naming(RUNS, (Initials){"BOB"}));
    copy("old", BACKUP);
    assert_string_equal(repair_records().text, "");
    assert_each_copy_has_career(RUNS + 1);
    assert_string_equal(saved_table().entries[1].name.text, "BOB");
}

TEST(a_run_that_only_the_damaged_copy_had_is_salvaged) {
    save_career();
    copy(BACKUP, "old");
    save(sample_run(RUNS + 1, 900));
    copy("old", BACKUP);
    spoil(FIRST, (size_t)2 * PAGE, PAGE); // an index
    assert_contains(repair_records().text, "restored");
    assert_each_copy_has_career(RUNS + 1);
}

TEST(an_older_file_put_in_place_takes_nothing_away) {
    int marathon = 0;
    save_marathon_night(&marathon);
    copy(FIRST, "old");
    save_marathon_night(&marathon);
    save_career();
    copy("old", FIRST);
    assert_has_career(RUNS);
    assert_contains(repair_records().text, "merged");
    assert_each_copy_has_career(RUNS);
    Records records = saved_records();
    assert_int_equal(records_table(&records, (TableId){"marathon-easy"}).entries[0].score, 1000);
    records_free(&records);
}

TEST(another_machines_file_put_in_place_is_pooled) {
    int marathon = 0;
    save_marathon_night(&marathon);
    copy(FIRST, "shared");
    save_marathon_night(&marathon);
    save(sample_run(RUNS + 1, RUNS));
    save(sample_claim(-3, TODAY - 1));
    save_night(STAR_CLEARED, 700);
    copy(FIRST, "theirs");
    copy("shared", FIRST);
    copy("shared", BACKUP);
    save_career();
    save(sample_naming(1, (Initials){"ANN"})); // so that ours has had more saves
    copy("theirs", FIRST);
    assert_contains(repair_records().text, "merged");
    assert_each_copy_has_career(RUNS + 1);
    assert_int_equal(saved_place(RUNS + 1), 2);
    Records records = saved_records();
    assert_int_equal(daily_streak(&records.daily[SERIES_DAILY], TODAY), 2);
    assert_int_equal(records.progress.tour.nights[DIFFICULTY_EASY][0].best_ticks, 700);
    assert_int_equal(records_table(&records, (TableId){"marathon-easy"}).entries[0].score, 1000);
    records_free(&records);
}

static int pages_read;

static int count_pages(unsigned event, void *context, void *handle, void *detail) {
    int pages = 0;
    (void)event, (void)context, (void)detail;
    sqlite3_db_status(handle, SQLITE_DBSTATUS_CACHE_MISS, &pages, &(int){0}, false);
    pages_read += pages;
    return 0;
}

static int watch_connection(sqlite3 *handle, char **error, const void *api) {
    (void)error, (void)api;
    return sqlite3_trace_v2(handle, SQLITE_TRACE_CLOSE, count_pages, NULL);
}

// The pages that SQLite reads for a launch, for --scores, and for a save and its report.
static int pages_for_a_visit(int64_t run_id) {
    Error error;
    pages_read = 0;
    sqlite3_auto_extension((void (*)(void))watch_connection);
    assert_int_equal(saved_table().count, TABLE_PLACES);
    assert_succeeds(records_check_writable(scratch_folder(), &error), error);
    assert_false(records_need_repair(scratch_folder()));
    save(sample_run(run_id, POINTS_MAX));
    assert_int_not_equal(saved_place(run_id), 0);
    sqlite3_reset_auto_extension();
    return pages_read;
}

static void lengthen_history(int runs) {
    char sql[400];
    snprintf(sql, sizeof sql,
             "WITH RECURSIVE n(i) AS (SELECT max(number) + 1 FROM runs UNION ALL "
             "SELECT i + 1 FROM n WHERE i < %d) INSERT INTO runs "
             "SELECT i, i, 'classic-normal', 'CAT', i * 7919 %% 50021, 0, 0, 0, 0, 0, 0, 0, "
             "0, '', NULL, '' FROM n",
             runs);
    run_sql(FIRST, sql);
    copy(FIRST, BACKUP);
}

TEST(a_thousand_times_the_history_is_less_than_three_times_the_reading) {
    save(sample_run(1, 500));
    lengthen_history(100);
    const int few = pages_for_a_visit(-1);
    lengthen_history(100000);
    assert_in_range(pages_for_a_visit(-2), few, 3 * few);
}

static int cleared_runs(void) {
    Records records = saved_records();
    const int count = records.cleared_runs;
    records_free(&records);
    return count;
}

TEST(cleared_runs_outlive_damage_and_come_back_above_their_equals) {
    save_career();
    save((RecordChange){.kind = CHANGE_CLEAR_TABLES});
    assert_each_copy_has_career(0);
    save(sample_run(RUNS + 1, RUNS));
    save((RecordChange){.kind = CHANGE_CLEAR_TABLES});
    save(sample_run(RUNS + 2, RUNS));
    scratch_write(FIRST, "noise", 5);
    repair_records();
    assert_each_copy_has_career(1);
    assert_int_equal(cleared_runs(), RUNS + 1);
    save((RecordChange){.kind = CHANGE_RESTORE_TABLES});
    assert_each_copy_has_career(RUNS + 2);
    assert_int_equal(cleared_runs(), 0);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(saved_place(RUNS + i), 1 + i);
    }
}

TEST(a_file_that_is_put_back_after_a_clearing_brings_its_runs_back) {
    static const char *const names[] = {FIRST, BACKUP};
    save_career();
    for (int i = 0; i < COUNT_OF(names); i++) {
        copy(names[i], "old");
        save((RecordChange){.kind = CHANGE_CLEAR_TABLES});
        save(sample_run(RUNS + 1 + i, 5));
        copy("old", names[i]);
        assert_contains(repair_records().text, "merged");
        assert_each_copy_has_career(RUNS + 1 + i);
        assert_int_equal(cleared_runs(), 0);
    }
}

TEST(a_clearing_made_twice_counts_once_and_a_marathon_goes_on_through_it) {
    const RecordChange changes[] = {
        sample_run(1, 900), {.kind = CHANGE_CLEAR_TABLES}, sample_run(2, 500)};
    int marathon = 0;
    Error error;
    save_marathon_night(&marathon);
    for (int i = 0; i < 2; i++) {
        assert_succeeds(records_write(scratch_folder(), changes, 3, &error), error);
        assert_int_equal(saved_table().count, 1);
        assert_int_equal(saved_place(2), 1);
        assert_int_equal(saved_place(-2), 0);
        assert_int_equal(cleared_runs(), 2);
    }
    save_marathon_night(&marathon);
    assert_int_equal(saved_place(-2), 1);
    assert_int_equal(cleared_runs(), 1);
}

static const char *broken_function;

static void raise_error(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count, (void)values;
    sqlite3_result_error(context, "this library differs", -1);
}

static int break_function(sqlite3 *handle, char **error, const void *api) {
    (void)error, (void)api;
    return sqlite3_create_function(handle, broken_function, -1, SQLITE_UTF8, NULL, raise_error,
                                   NULL, NULL);
}

TEST(a_query_that_the_library_refuses_sets_nothing_aside) {
    static const char *const functions[] = {"total", "count"}; // of the survey, and of the check
    Error error;
    save_career();
    for (int i = 0; i < COUNT_OF(functions); i++) {
        broken_function = functions[i];
        sqlite3_auto_extension((void (*)(void))break_function);
        const bool mended = records_repair(scratch_folder(), &(Upkeep){0}, &error);
        sqlite3_reset_auto_extension();
        assert_fails_with(mended, error, "this library differs");
        assert_false(scratch_has(FIRST ".damaged-1") || scratch_has(BACKUP ".damaged-1"));
    }
    assert_each_copy_has_career(RUNS);
}

TEST(a_save_that_another_programs_trigger_refuses_sets_nothing_aside) {
    const RecordChange change = sample_run(RUNS + 1, 5);
    Error error;
    save_career();
    run_sql(FIRST, "CREATE TRIGGER no BEFORE INSERT ON runs BEGIN SELECT RAISE(ABORT, 'no!'); END");
    assert_fails_with(records_write(scratch_folder(), &change, 1, &error), error, "no!");
    assert_false(scratch_has(FIRST ".damaged-1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(either_copy_cut_short_is_set_aside_and_rebuilt_however_often),
        SCRATCH_TEST(noise_on_any_page_is_found_and_costs_nothing),
        SCRATCH_TEST(one_wrong_byte_in_the_header_the_schema_or_a_key_is_found),
        SCRATCH_TEST(a_quick_look_finds_any_noise_that_would_show_in_a_table),
        SCRATCH_TEST(a_missing_copy_is_rebuilt_and_with_neither_nothing_is_created),
        SCRATCH_TEST(stale_journals_go_aside_with_their_file),
        SCRATCH_TEST(a_save_that_meets_damage_in_either_copy_mends_it_and_reaches_both),
        SCRATCH_TEST(records_behind_a_link_are_restored_behind_it),
        SCRATCH_TEST(with_both_damaged_both_go_aside_and_each_gives_what_it_can),
        SCRATCH_TEST(a_backup_left_behind_by_a_kill_catches_up_in_silence),
        SCRATCH_TEST(a_run_that_only_the_damaged_copy_had_is_salvaged),
        SCRATCH_TEST(an_older_file_put_in_place_takes_nothing_away),
        SCRATCH_TEST(another_machines_file_put_in_place_is_pooled),
        SCRATCH_TEST(a_thousand_times_the_history_is_less_than_three_times_the_reading),
        SCRATCH_TEST(cleared_runs_outlive_damage_and_come_back_above_their_equals),
        SCRATCH_TEST(a_file_that_is_put_back_after_a_clearing_brings_its_runs_back),
        SCRATCH_TEST(a_clearing_made_twice_counts_once_and_a_marathon_goes_on_through_it),
        SCRATCH_TEST(a_query_that_the_library_refuses_sets_nothing_aside),
        SCRATCH_TEST(a_save_that_another_programs_trigger_refuses_sets_nothing_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
