// Saving runs and reading them back.
#include "check.h"
#include "sample_records.h"
#include "scratch.h"
#include "shipped.h"

static Records read_from(const char *folder) {
    Records records;
    Error error;
    assert_succeeds(records_read(folder, FIRST_PROFILE, 0, &records, &error), error);
    return records;
}

static void assert_same_entry(ScoreEntry entry, ScoreEntry expected) {
    assert_int_equal(entry.run_id, expected.run_id);
    assert_string_equal(entry.name.text, expected.name.text);
    assert_int_equal(entry.score, expected.score);
    assert_int_equal(entry.finished_at, expected.finished_at);
    assert_int_equal(entry.list_changes, expected.list_changes);
    assert_int_equal(entry.best_combo, expected.best_combo);
    assert_int_equal(entry.calls, expected.calls);
    assert_int_equal(entry.right_calls, expected.right_calls);
}

TEST(a_new_player_has_no_records_and_reading_them_makes_no_file) {
    Records records = read_from(scratch_path("new").text);
    assert_int_equal(records.table_count, 0);
    assert_string_equal(records.habits.initials.text, "CAT");
    assert_int_equal(records.habits.difficulty, DIFFICULTY_EASY);
    assert_false(records.habits.tutorial_seen);
    assert_string_equal(normal_table(&records).id.text, "classic-normal");
    assert_false(scratch_has("new"));
    records_free(&records);
}

TEST(a_saved_run_reads_back_whole) {
    RecordChange change = sample_run(0, 0);
    change.run.entry =
        (ScoreEntry){INT64_MIN, {"ZOE"}, 5000000000, 4200000000, 5, 17, 130, 124, .daily_day = 0};
    save(change);
    assert_int_equal(saved_table().count, 1);
    assert_same_entry(saved_table().entries[0], change.run.entry);
}

TEST(of_equal_scores_the_earlier_run_ranks_higher_whatever_the_clock_says) {
    static const int64_t ids[] = {20, 30, 10};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        RecordChange change = sample_run(ids[i], 500);
        change.run.entry.finished_at = 1000 - i;
        save(change);
    }
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_int_equal(saved_table().entries[i].run_id, ids[i]);
        assert_int_equal(saved_place(ids[i]), i + 1);
    }
}

TEST(a_table_holds_the_best_ten_and_the_rest_still_have_a_place) {
    static const int scores[] = {5, 12, 1, 8, 3, 10, 7, 2, 11, 4, 9, 6};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        save(sample_run(scores[i], scores[i]));
    }
    save(sample_run(99, 3));
    const ScoreTable table = saved_table();
    assert_int_equal(table.count, 10);
    for (int i = 0; i < table.count; i++) {
        assert_int_equal(table.entries[i].score, 12 - i);
    }
    assert_int_equal(saved_place(99), 11);
    assert_int_equal(saved_place(1), 13);
    assert_int_equal(saved_place(404), 0);
}

TEST(each_difficulty_and_assisted_play_have_tables_of_their_own) {
    RecordChange assisted = sample_run(1, 900);
    RecordChange easy = sample_run(2, 800);
    assisted.run.table = table_id(&classic_mode, DIFFICULTY_NORMAL, true);
    easy.run.table = table_id(&classic_mode, DIFFICULTY_EASY, false);
    save(assisted);
    save(easy);
    save(sample_run(3, 5));
    Records records = read_from(scratch_folder());
    assert_int_equal(records.table_count, 3);
    assert_string_equal(records.tables[0].id.text, "classic-easy");
    assert_string_equal(records.tables[1].id.text, "classic-normal");
    assert_string_equal(records.tables[2].id.text, "classic-normal-assisted");
    assert_int_equal(saved_place(3), 1);
    records_free(&records);
}

TEST(naming_a_run_changes_its_name_and_nothing_else) {
    save(sample_run(1, 500));
    save(sample_run(2, 500));
    save(sample_naming(1, (Initials){"ANN"}));
    save(sample_naming(404, (Initials){"BOB"}));
    const ScoreTable table = saved_table();
    assert_int_equal(table.count, 2);
    assert_same_entry(table.entries[0], (ScoreEntry){.run_id = 1, .name = {"ANN"}, .score = 500});
    assert_string_equal(table.entries[1].name.text, "CAT");
}

TEST(saving_a_run_again_keeps_one_copy_and_its_name) {
    save(sample_run(1, 500));
    save(sample_naming(1, (Initials){"ANN"}));
    save(sample_run(1, 500));
    assert_int_equal(saved_table().count, 1);
    assert_string_equal(saved_table().entries[0].name.text, "ANN");
}

TEST(the_latest_profile_is_remembered) {
    save((RecordChange){CHANGE_HABITS,
                        .habits = {{"ANN"}, DIFFICULTY_NORMAL, false, .after_hours_seen = true}});
    save((RecordChange){CHANGE_HABITS,
                        .habits = {{"BOB"}, DIFFICULTY_HARD, true, .after_hours_seen = false}});
    Records records = read_from(scratch_folder());
    assert_string_equal(records.habits.initials.text, "BOB");
    assert_int_equal(records.habits.difficulty, DIFFICULTY_HARD);
    assert_true(records.habits.tutorial_seen);
    records_free(&records);
}

TEST(text_that_looks_like_sql_or_a_number_stays_text) {
    RecordChange change = sample_run(1, 500);
    change.run.table = (TableId){"x'); DROP TABLE runs; --"};
    save(change);
    save(sample_naming(1, (Initials){"';-"}));
    save(sample_run(2, 500));
    save(sample_naming(2, (Initials){"1E3"}));
    save((RecordChange){CHANGE_HABITS, .habits.initials = {"007"}});
    Records records = read_from(scratch_folder());
    assert_string_equal(records_table(&records, change.run.table).entries[0].name.text, "';-");
    assert_string_equal(normal_table(&records).entries[0].name.text, "1E3");
    assert_string_equal(records.habits.initials.text, "007");
    records_free(&records);
}

TEST(records_can_live_under_spaces_and_greek_letters) {
    const Path folder = scratch_path("Η γάτα μου/50% off?#1/velvet-paws");
    const RecordChange change = sample_run(1, 500);
    Error error;
    assert_succeeds(records_check_writable(folder.text, &error), error);
    assert_succeeds(records_write(folder.text, &change, 1, &error), error);
    assert_true(scratch_has("Η γάτα μου/50% off?#1/velvet-paws/records.db"));
    Records records = read_from(folder.text);
    assert_int_equal(normal_table(&records).entries[0].score, 500);
    records_free(&records);
}

TEST(a_history_has_its_tables_latest_hundred_scores_and_counts_them_all) {
    enum { RUNS = 250 };
    static RecordChange changes[RUNS];
    const TableId easy = table_id(&classic_mode, DIFFICULTY_EASY, false);
    for (int i = 0; i < RUNS; i++) {
        changes[i] = sample_run(RUNS - i, 1 + i % 7);
        changes[i].run.entry.finished_at = i;
    }
    changes[RUNS - 1].run.table = easy;
    Error error;
    assert_succeeds(records_write(scratch_folder(), changes, RUNS, &error), error);
    Records records = saved_records();
    const ScoreHistory history = records_history(&records, changes[0].run.table);
    assert_int_equal(history.total_runs, RUNS - 1);
    assert_int_equal(history.count, 100);
    for (int i = 0; i < history.count; i++) {
        assert_int_equal(history.recent[i].finished_at, RUNS - 101 + i);
        assert_int_equal(history.recent[i].score, 1 + (RUNS - 101 + i) % 7);
    }
    assert_int_equal(records_history(&records, easy).count, 1);
    assert_int_equal(records_history(&records, (TableId){"none"}).total_runs, 0);
    records_free(&records);
}

static void save_tally(int64_t run_id, AttributeTally item) {
    save((RecordChange){CHANGE_TALLY_RUN, .tallied = {run_id, {1, {item}}}});
}

static DrillTally saved_tally(void) {
    Records records = saved_records();
    const DrillTally tally = records.drill;
    records_free(&records);
    return tally;
}

TEST(a_tally_counts_once_and_500_sightings_halve_what_came_before) {
    save_tally(1, (AttributeTally){"hat:top", 8000, 4000});
    save_tally(2, (AttributeTally){"hat:top", 500000, 1000});
    save_tally(1, (AttributeTally){"hat:top", 8000, 4000});
    save((RecordChange){CHANGE_TALLY_RUN, .tallied.run_id = 3});
    assert_int_equal(saved_tally().count, 1);
    assert_int_equal(saved_tally().items[0].seen_milli, 504000);
    assert_int_equal(saved_tally().items[0].missed_milli, 3000);
}

TEST(an_old_mistake_leaves_the_drill) {
    save_tally(1, (AttributeTally){"hat:top", 8000, 1000});
    DrillTally tally = saved_tally();
    assert_int_equal(drill_pick(&tally, &shipped()->catalogue), wearing("hat:top"));
    for (int id = 2; id <= 6; id++) {
        save_tally(id, (AttributeTally){"held:fish", 200000, 0});
    }
    tally = saved_tally();
    assert_int_equal(drill_pick(&tally, &shipped()->catalogue), 0);
}

#define RELEASED FIXTURE_FOLDER "/records-version-4.db"

static void assert_has_runs_and_profile(void) {
    static const ScoreEntry normal[] = {
        {-102, {"BOB"}, 22000, 1798203600, 12, 64, 300, 296, .daily_day = 0},
        {101, {"ANN"}, 6200, 1798200000, 5, 17, 130, 124, .daily_day = 0},
        {103, {"TIE"}, 6200, 1798207200, 6, 15, 150, 140, .daily_day = 0},
    };
    static const ScoreEntry assisted = {104, {"ZOE"}, 2400, 1798210800,    3,
                                        9,   90,      81,   .daily_day = 0};
    Records records = saved_records();
    const ScoreHistory history = records_history(&records, normal_table(&records).id);
    assert_int_equal(records.table_count, 5);
    assert_int_equal(history.total_runs, COUNT_OF(normal));
    assert_int_equal(history.recent[1].score, 22000);
    assert_int_equal(normal_table(&records).count, COUNT_OF(normal));
    for (int i = 0; i < COUNT_OF(normal); i++) {
        assert_same_entry(normal_table(&records).entries[i], normal[i]);
    }
    assert_same_entry(records_table(&records, (TableId){"classic-easy-assisted"}).entries[0],
                      assisted);
    assert_string_equal(records.habits.initials.text, "ZOE");
    assert_int_equal(records.habits.difficulty, DIFFICULTY_HARD);
    assert_true(records.habits.tutorial_seen);
    records_free(&records);
}

static void assert_takes_progress(void) {
    const NightResult result = {.cleared = true, .stars = STAR_CLEARED};
    save((RecordChange){CHANGE_NIGHT, .played = {DIFFICULTY_NORMAL, 2, result}});
    Records records = saved_records();
    assert_int_equal(tour_stars(&records.progress.tour, DIFFICULTY_NORMAL), 1);
    records_free(&records);
}

static void assert_has_daily_drill_and_house(void) {
    static const ScoreEntry first = {202, {"ZOE"}, 3100, 1798214400,    4,
                                     12,  110,     101,  .daily_day = 0};
    Records records = saved_records();
    const DailyRecord daily = daily_on(&records.daily[SERIES_DAILY], 20812);
    assert_int_equal(daily.attempts, 2);
    assert_int_equal(daily.streak_days, 2);
    assert_same_entry(daily.first, first);
    assert_int_equal(daily.best_run_id, 203);
    assert_int_equal(daily.best_score, 4800);
    assert_int_equal(records.drill.count, 2);
    assert_int_equal(drill_pick(&records.drill, &shipped()->catalogue), wearing("hat:top"));
    assert_true(records.habits.after_hours_seen);
    const ScoreTable house = records_table(&records, (TableId){"house-0123456789abcdef"});
    assert_string_equal(house.rules.text, "Zoë's rules");
    assert_int_equal(house.entries[0].score, POINTS_MAX);
    records_free(&records);
}

static void assert_has_all(void) {
    static const ScoreEntry entry = {401, {"ZOE"}, 1400, 1798218000, 0, 8, 30, 28, .daily_day = 0};
    assert_has_runs_and_profile();
    assert_has_daily_drill_and_house();
    Records records = saved_records();
    const Progress *progress = &records.progress;
    const NightRecord last = progress->tour.nights[DIFFICULTY_HARD][17];
    assert_int_equal(tour_stars(&progress->tour, DIFFICULTY_EASY), 3);
    assert_true(last.cleared);
    assert_int_equal(last.stars, STAR_CLEARED | STAR_CONDITION);
    assert_int_equal(last.best_score, 4100);
    assert_int_equal(last.best_ticks, 9900);
    assert_int_equal(last.best_rank, RANK_B);
    assert_same_entry(records_table(&records, (TableId){"marathon-normal"}).entries[0], entry);
    assert_int_equal(award_bests_get(&progress->awards, "combo"), 17);
    assert_int_equal(award_bests_get(&progress->awards, "from-the-future"), 3);
    records_free(&records);
}

TEST(a_merge_brings_over_all_that_the_previous_release_kept) {
    scratch_copy(RELEASED, "records.db");
    repair_records();
    run_sql("records-backup.db",
            "DELETE FROM runs; DELETE FROM habits; DELETE FROM attempts; DELETE FROM tallies;"
            "DELETE FROM house_tables; DELETE FROM nights; DELETE FROM marathons;"
            "DELETE FROM awards; UPDATE edition SET saves = 1000");
    scratch_copy(RELEASED, "records.db");
    assert_contains(repair_records().text, "merged");
    assert_has_all();
}

TEST(released_records_open_whole_and_untouched_and_again_after_a_save) {
    scratch_copy(RELEASED, "records.db");
    File before = scratch_read("records.db");
    assert_has_all();
    assert_true(scratch_holds("records.db", &before));
    file_free(&before);
    assert_takes_progress();
    assert_has_all();
    save(sample_daily(204, 20812, 9000));
    save(sample_daily(205, 20813, 3000));
    save(sample_run(105, 6200));
    assert_int_equal(saved_place(204), 0);
    assert_int_equal(saved_place(205), 2);
    assert_int_equal(saved_place(105), 4);
}

TEST(released_records_gain_a_backup_in_silence_and_come_back_from_it_whole) {
    scratch_copy(RELEASED, "records.db");
    assert_false(records_need_repair(scratch_folder()));
    assert_string_equal(repair_records().text, "");
    scratch_write("records.db", "", 0);
    assert_contains(repair_records().text, "restored");
    assert_has_all();
}

TEST(runs_that_the_release_cleared_come_back_with_a_file_that_has_them) {
    scratch_copy(RELEASED, "records.db");
    scratch_copy(RELEASED, "records-backup.db");
    run_sql("records-backup.db", "INSERT INTO cleared_runs SELECT run_id, ticks FROM runs;"
                                 "DELETE FROM runs; UPDATE edition SET saves = saves + 1");
    assert_contains(repair_records().text, "merged");
    assert_has_all();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_new_player_has_no_records_and_reading_them_makes_no_file),
        SCRATCH_TEST(a_saved_run_reads_back_whole),
        SCRATCH_TEST(of_equal_scores_the_earlier_run_ranks_higher_whatever_the_clock_says),
        SCRATCH_TEST(a_table_holds_the_best_ten_and_the_rest_still_have_a_place),
        SCRATCH_TEST(each_difficulty_and_assisted_play_have_tables_of_their_own),
        SCRATCH_TEST(naming_a_run_changes_its_name_and_nothing_else),
        SCRATCH_TEST(saving_a_run_again_keeps_one_copy_and_its_name),
        SCRATCH_TEST(the_latest_profile_is_remembered),
        SCRATCH_TEST(text_that_looks_like_sql_or_a_number_stays_text),
        SCRATCH_TEST(records_can_live_under_spaces_and_greek_letters),
        SCRATCH_TEST(a_history_has_its_tables_latest_hundred_scores_and_counts_them_all),
        SCRATCH_TEST(a_tally_counts_once_and_500_sightings_halve_what_came_before),
        SCRATCH_TEST(an_old_mistake_leaves_the_drill),
        SCRATCH_TEST(a_merge_brings_over_all_that_the_previous_release_kept),
        SCRATCH_TEST(released_records_open_whole_and_untouched_and_again_after_a_save),
        SCRATCH_TEST(released_records_gain_a_backup_in_silence_and_come_back_from_it_whole),
        SCRATCH_TEST(runs_that_the_release_cleared_come_back_with_a_file_that_has_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
