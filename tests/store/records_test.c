// Saving runs and reading them back.
#include "check.h"
#include "sample_records.h"
#include "scratch.h"

static Records read_from(const char *folder) {
    Records records;
    Problem problem;
    assert_succeeds(records_read(folder, 0, &records, &problem), problem);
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
    assert_string_equal(records.profile.initials.text, "CAT");
    assert_int_equal(records.profile.difficulty, DIFFICULTY_EASY);
    assert_false(records.profile.tutorial_seen);
    assert_string_equal(normal_table(&records).id.text, "classic-normal");
    assert_false(scratch_has("new"));
    records_free(&records);
}

TEST(a_saved_run_reads_back_whole) {
    RecordChange change = sample_run(0, 0);
    change.run.entry = (ScoreEntry){INT64_MIN, {"ZOE"}, 5000000000, 4200000000, 5, 17, 130, 124};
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
    assisted.run.table = table_id("classic", DIFFICULTY_NORMAL, true);
    easy.run.table = table_id("classic", DIFFICULTY_EASY, false);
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
    save((RecordChange){CHANGE_PROFILE, .profile = {{"ANN"}, DIFFICULTY_NORMAL, false}});
    save((RecordChange){CHANGE_PROFILE, .profile = {{"BOB"}, DIFFICULTY_HARD, true}});
    Records records = read_from(scratch_folder());
    assert_string_equal(records.profile.initials.text, "BOB");
    assert_int_equal(records.profile.difficulty, DIFFICULTY_HARD);
    assert_true(records.profile.tutorial_seen);
    records_free(&records);
}

TEST(text_that_looks_like_sql_or_a_number_stays_text) {
    RecordChange change = sample_run(1, 500);
    change.run.table = (TableId){"x'); DROP TABLE runs; --"};
    save(change);
    save(sample_naming(1, (Initials){"';-"}));
    save(sample_run(2, 500));
    save(sample_naming(2, (Initials){"1E3"}));
    save((RecordChange){CHANGE_PROFILE, .profile.initials = {"007"}});
    Records records = read_from(scratch_folder());
    assert_string_equal(records_table(&records, change.run.table).entries[0].name.text, "';-");
    assert_string_equal(normal_table(&records).entries[0].name.text, "1E3");
    assert_string_equal(records.profile.initials.text, "007");
    records_free(&records);
}

TEST(records_can_live_under_spaces_and_greek_letters) {
    const Path folder = scratch_path("Η γάτα μου/50% off?#1/velvet-paws");
    const RecordChange change = sample_run(1, 500);
    Problem problem;
    assert_succeeds(records_check_writable(folder.text, &problem), problem);
    assert_succeeds(records_write(folder.text, &change, 1, &problem), problem);
    assert_true(scratch_has("Η γάτα μου/50% off?#1/velvet-paws/records.db"));
    Records records = read_from(folder.text);
    assert_int_equal(normal_table(&records).entries[0].score, 500);
    records_free(&records);
}

TEST(records_of_version_1_open_whole_and_take_new_runs) {
    static const ScoreEntry normal[] = {
        {-102, {"BOB"}, 22000, 1798203600, 12, 64, 300, 296},
        {101, {"ANN"}, 6200, 1798200000, 5, 17, 130, 124},
        {103, {"TIE"}, 6200, 1798207200, 6, 15, 150, 140},
    };
    static const ScoreEntry assisted = {104, {"ZOE"}, 2400, 1798210800, 3, 9, 90, 81};
    scratch_copy(FIXTURE_FOLDER "/records-version-1.db", "records.db");
    Records records = read_from(scratch_folder());
    assert_int_equal(records.table_count, 2);
    assert_int_equal(normal_table(&records).count, COUNT_OF(normal));
    for (int i = 0; i < COUNT_OF(normal); i++) {
        assert_same_entry(normal_table(&records).entries[i], normal[i]);
    }
    assert_same_entry(records_table(&records, (TableId){"classic-easy-assisted"}).entries[0],
                      assisted);
    assert_string_equal(records.profile.initials.text, "ZOE");
    assert_int_equal(records.profile.difficulty, DIFFICULTY_HARD);
    assert_true(records.profile.tutorial_seen);
    records_free(&records);
    save(sample_run(105, 6200));
    assert_int_equal(saved_place(105), 4);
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
        SCRATCH_TEST(records_of_version_1_open_whole_and_take_new_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
