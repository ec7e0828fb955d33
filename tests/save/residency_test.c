// What the records keep of the Residency: each entry's night and staff, and the scrapbook.
#include "check.h"
#include "sample_records.h"
#include "save/event_text.h"
#include "scratch.h"
#include "shipped.h"

static const TableId level_2 = {"residency-2"};

static RecordChange residency_at(int night, const char *first, const char *second) {
    RecordChange change = sample_run(7, 1000 * (int64_t)night);
    ScoreEntry *entry = &change.run.entry;
    change.run.table = level_2;
    change.run.ticks = 100 * night;
    entry->night = night;
    entry->won = night >= 12;
    word_copy(word_of(first), entry->staff[0].text, CARD_ID_SIZE);
    word_copy(word_of(second), entry->staff[1].text, CARD_ID_SIZE);
    return change;
}

static RecordChange clipping(CardId card, int64_t best_night, unsigned levels_won) {
    return (RecordChange){CHANGE_SCRAPBOOK, .scrapbook = {1, {{card, best_night, levels_won}}}};
}

static void assert_entry_is(int night, const char *staff) {
    Records records = saved_records();
    const ScoreTable table = records_table(&records, level_2);
    const ScoreEntry entries[] = {table.entries[0], records_history(&records, level_2).recent[0]};
    records_free(&records);
    assert_int_equal(table.count, 1);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        assert_int_equal(entries[i].night, night);
        assert_int_equal(entries[i].won, night >= 12);
        assert_string_equal(entry_staff_text(&entries[i]).text, staff);
    }
}

static void assert_clipping_is(CardId card, int64_t best_night, unsigned levels_won) {
    Records records = saved_records();
    const Clipping *found = scrapbook_find(&records.progress.scrapbook, card);
    assert_non_null(found);
    assert_int_equal(found->best_night, best_night);
    assert_int_equal(found->levels_won, levels_won);
    records_free(&records);
}

static void save_a_win(void) {
    save(residency_at(12, "norm", "an-id-of-all-23-letters"));
    save(clipping((CardId){"norm"}, INT64_MAX, 2));
}

static void assert_has_the_win(void) {
    assert_entry_is(12, "norm, an-id-of-all-23-letters");
    assert_clipping_is((CardId){"norm"}, INT64_MAX, 2);
}

TEST(an_entry_follows_its_game_through_the_office_and_never_goes_back) {
    save(residency_at(1, "", ""));
    assert_entry_is(1, "");
    save(residency_at(3, "norm", ""));
    save(residency_at(3, "baldwin", "norm"));
    save(residency_at(2, "knuckles", ""));
    assert_entry_is(3, "baldwin, norm");
}

TEST(a_clipping_keeps_its_best_night_and_every_level_on_disk_as_in_memory) {
    const CardId card = {"big-marge"};
    const RecordChange changes[] = {clipping(card, 0, 1), clipping(card, 900, 0),
                                    clipping(card, 400, 4), clipping(card, 400, 4)};
    Progress progress = {0};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        save(changes[i]);
        progress_apply(&progress, FIRST_PROFILE, &changes[i]);
    }
    assert_clipping_is(card, 900, 5);
    assert_int_equal(progress.scrapbook.count, 1);
    assert_int_equal(progress.scrapbook.items[0].best_night, 900);
    assert_int_equal(progress.scrapbook.items[0].levels_won, 5);
}

TEST(each_win_opens_the_next_level_up_to_the_last) {
    Scrapbook book = {0};
    for (int level = 1; level <= LEVELS; level++) {
        assert_int_equal(scrapbook_top_level(&book), level);
        assert_true(scrapbook_paste(&book, &(Clipping){{"a"}, .levels_won = level_bit(level)}));
    }
    assert_int_equal(scrapbook_top_level(&book), LEVELS);
}

TEST(only_a_game_that_counts_on_the_standard_rules_fills_the_scrapbook) {
    const Plan plans[] = {
        {.mode = &residency_mode},
        {&residency_mode, .seeded = true},
        {&residency_mode, .bot = shipped()->bots.styles},
        {&residency_mode,
         .house = {{"Mine"}, .rules = *rules_of(&residency_mode, DIFFICULTY_NORMAL)}},
    };
    for (int i = 0; i < COUNT_OF(plans); i++) {
        const PlaythroughSetup setup = set_up(plans[i]);
        Playthrough game;
        playthrough_start(&game, &setup, &(DoorEvents){0});
        playthrough_assist(&game);
        game.residency.won = true;
        const Scrapbook book = scrapbook_of(&game);
        assert_int_equal(book.count > 0, i == 0);
        assert_int_equal(scrapbook_levels_won(&book), i == 0);
    }
}

TEST(clearing_the_tables_spares_the_scrapbook_and_the_staff_come_back_with_them) {
    save_a_win();
    save((RecordChange){.kind = CHANGE_CLEAR_TABLES});
    assert_clipping_is((CardId){"norm"}, INT64_MAX, 2);
    save((RecordChange){.kind = CHANGE_RESTORE_TABLES});
    assert_has_the_win();
}

TEST(all_of_it_comes_back_from_the_backup_and_out_of_two_damaged_copies) {
    save_a_win();
    scratch_write("records.db", "noise", 5);
    assert_contains(repair_records().text, "restored");
    assert_has_the_win();
    run_sql("records.db", "DROP TABLE scrapbook");
    run_sql("records-backup.db", "DROP TABLE residencies; UPDATE edition SET stamp = 1");
    assert_contains(repair_records().text, "rescued: 1");
    assert_has_the_win();
}

TEST(a_merge_keeps_the_further_game_and_the_best_of_both_scrapbooks) {
    save(residency_at(2, "knuckles", ""));
    scratch_copy(scratch_path("records.db").text, "fork.db");
    save_a_win();
    scratch_copy(scratch_path("fork.db").text, "records.db");
    run_sql("records.db", "INSERT INTO scrapbook VALUES (0, 'norm', 5, 1), (0, 'baldwin', 70, 0);"
                          "UPDATE edition SET saves = 99, stamp = 1");
    repair_records();
    assert_entry_is(12, "norm, an-id-of-all-23-letters");
    assert_clipping_is((CardId){"norm"}, INT64_MAX, 3);
    assert_clipping_is((CardId){"baldwin"}, 70, 0);
}

TEST(records_of_version_4_have_an_empty_scrapbook_and_take_a_residency) {
    scratch_copy(FIXTURE_FOLDER "/records-version-4.db", "records.db");
    Records records = saved_records();
    assert_int_equal(records.progress.scrapbook.count, 0);
    assert_false(entry_has_office(&records.tables[0].entries[0]));
    records_free(&records);
    save_a_win();
    assert_has_the_win();
    assert_int_equal(saved_table().count, 3);
}

TEST(only_an_entry_with_an_office_has_its_night_and_staff_in_json) {
    const ScoreTable table = {
        level_2, 2,
        .entries = {residency_at(12, "norm", "baldwin").run.entry, sample_run(1, 5).run.entry}};
    JsonLine line;
    assert_contains(score_entry_json(&table, 0, &line),
                    "\"night\":12,\"won\":true,\"staff\":[\"norm\",\"baldwin\"]}");
    assert_null(strstr(score_entry_json(&table, 1, &line), "night"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_entry_follows_its_game_through_the_office_and_never_goes_back),
        SCRATCH_TEST(a_clipping_keeps_its_best_night_and_every_level_on_disk_as_in_memory),
        SCRATCH_TEST(each_win_opens_the_next_level_up_to_the_last),
        SCRATCH_TEST(only_a_game_that_counts_on_the_standard_rules_fills_the_scrapbook),
        SCRATCH_TEST(clearing_the_tables_spares_the_scrapbook_and_the_staff_come_back_with_them),
        SCRATCH_TEST(all_of_it_comes_back_from_the_backup_and_out_of_two_damaged_copies),
        SCRATCH_TEST(a_merge_keeps_the_further_game_and_the_best_of_both_scrapbooks),
        SCRATCH_TEST(records_of_version_4_have_an_empty_scrapbook_and_take_a_residency),
        SCRATCH_TEST(only_an_entry_with_an_office_has_its_night_and_staff_in_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
