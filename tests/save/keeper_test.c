// The thread that keeps the records while the game runs.
#include "check.h"
#include "sample_records.h"
#include "save/marathon.h"
#include "save/record_keeper.h"
#include "scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

typedef struct {
    RecordKeeper *keeper;
    KeeperReport report;
} Game;

static void catch_up(Game *game) {
    record_keeper_wait(game->keeper);
    assert_true(record_keeper_poll(game->keeper, &game->report));
}

static Game launch(const char *folder) {
    Error error;
    Game game = {record_keeper_start(folder, &error), {.records = records_empty()}};
    assert_succeeds(game.keeper, error);
    catch_up(&game);
    return game;
}

static void change(Game *game, RecordChange made) {
    record_keeper_change(game->keeper, made);
    catch_up(game);
}

static void quit(Game *game) {
    record_keeper_stop(game->keeper);
    records_free(&game->report.records);
}

static void spoil_records(void) {
    run_sql("records.db", "PRAGMA application_id = 1");
}

static void cure_records(void) {
    run_sql("records.db", "PRAGMA application_id = 0x50415753");
}

TEST(the_records_are_read_at_launch_and_stay_in_the_report) {
    save(sample_run(1, 500));
    Game game = launch(scratch_folder());
    catch_up(&game);
    assert_true(game.report.saving);
    assert_int_equal(normal_table(&game.report.records).count, 1);
    assert_int_equal(game.report.records.place, 0);
    quit(&game);
}

TEST(a_launch_that_saves_nothing_leaves_no_file) {
    Game game = launch(scratch_path("a/b").text);
    assert_true(game.report.saving);
    quit(&game);
    assert_false(scratch_has("a"));
}

TEST(a_run_is_on_the_disk_when_it_is_reported_and_keeps_its_place_when_named) {
    save(sample_run(1, 900));
    Game game = launch(scratch_folder());
    change(&game, sample_run(2, 500));
    assert_int_equal(saved_place(2), 2);
    assert_int_equal(game.report.records.place, 2);
    change(&game, sample_naming(2, (Initials){"ANN"}));
    assert_int_equal(game.report.records.place, 2);
    assert_string_equal(normal_table(&game.report.records).entries[1].name.text, "ANN");
    quit(&game);
}

TEST(a_poll_is_true_only_once_every_change_so_far_is_in_the_report) {
    Game game = launch(scratch_folder());
    for (int id = 1; id <= 50; id++) {
        record_keeper_change(game.keeper, sample_run(id, 500));
        if (record_keeper_poll(game.keeper, &game.report)) {
            assert_int_equal(game.report.records.place, id);
        }
    }
    catch_up(&game);
    assert_int_equal(game.report.records.place, 50);
    quit(&game);
}

TEST(quitting_at_once_still_saves_what_was_asked) {
    Error error;
    RecordKeeper *keeper = record_keeper_start(scratch_folder(), &error);
    record_keeper_change(keeper, sample_run(1, 500));
    record_keeper_change(keeper, sample_naming(1, (Initials){"ANN"}));
    record_keeper_stop(keeper);
    assert_string_equal(saved_table().entries[0].name.text, "ANN");
}

TEST(a_run_that_cannot_be_saved_has_no_place_and_the_old_tables_stay) {
    Game game = launch(scratch_folder());
    change(&game, sample_run(1, 900));
    spoil_records();
    change(&game, sample_run(2, 500));
    assert_false(game.report.saving);
    assert_contains(game.report.trouble.text, "not this game's records");
    assert_int_equal(game.report.records.place, 0);
    assert_int_equal(normal_table(&game.report.records).count, 1);
    quit(&game);
}

TEST(failed_changes_are_tried_again_in_order_with_the_next) {
    save(sample_run(1, 900));
    Game game = launch(scratch_folder());
    spoil_records();
    change(&game, sample_run(2, 500));
    change(&game, sample_naming(2, (Initials){"ANN"}));
    cure_records();
    change(&game, sample_run(3, 500));
    assert_true(game.report.saving);
    assert_int_equal(game.report.records.place, 3);
    assert_string_equal(saved_table().entries[1].name.text, "ANN");
    quit(&game);
}

TEST(failed_changes_are_tried_again_on_quitting) {
    save(sample_run(1, 900));
    Game game = launch(scratch_folder());
    spoil_records();
    change(&game, sample_run(2, 500));
    cure_records();
    quit(&game);
    assert_int_equal(saved_place(2), 2);
}

TEST(read_only_records_are_shown_and_reported_before_any_run_is_played) {
    scratch_obey_permissions();
    save(sample_run(1, 900));
    assert_int_equal(chmod(scratch_path("records.db").text, 0400), 0);
    Game game = launch(scratch_folder());
    assert_false(game.report.saving);
    assert_contains(game.report.trouble.text, "records.db: Permission denied");
    assert_int_equal(normal_table(&game.report.records).count, 1);
    quit(&game);
}

TEST(a_folder_that_could_not_be_made_is_reported_before_any_run_is_played) {
    scratch_obey_permissions();
    assert_int_equal(chmod(scratch_folder(), 0500), 0);
    Game game = launch(scratch_path("share/velvet-paws").text);
    assert_false(game.report.saving);
    assert_contains(game.report.trouble.text, "Permission denied");
    quit(&game);
}

TEST(without_a_home_the_game_goes_on_and_says_why_nothing_is_saved) {
    Game game = launch("");
    change(&game, sample_run(1, 500));
    assert_false(game.report.saving);
    assert_contains(game.report.trouble.text, "no home folder");
    quit(&game);
}

// Two stars, a Marathon's first night and a step towards an award.
static void make_progress(Game *game, unsigned star) {
    const NightResult result = {.cleared = true, .stars = STAR_CLEARED | star};
    const RunState night = {.ending = ENDING_CLEARED, .score = 500};
    const FinishedRun record = {.table = {"marathon-easy"}, .replay = {"replay", 6}};
    Marathon marathon = marathon_start(DIFFICULTY_EASY, star);
    change(game, (RecordChange){CHANGE_NIGHT, .played = {DIFFICULTY_EASY, 0, result}});
    change(game, (RecordChange){CHANGE_AWARDS, .awards = {1, {{"combo", 12}}}});
    change(game, marathon_begin_night(&marathon, 1));
    assert_false(game->report.records.progress.marathons[DIFFICULTY_EASY].under_way);
    change(game, marathon_end_night(&marathon, &night, record));
}

static void assert_has_progress(const Records *records, int stars) {
    assert_int_equal(progress_stars(&records->progress, DIFFICULTY_EASY), stars);
    assert_int_equal(records->progress.marathons[DIFFICULTY_EASY].night_index, 1);
    assert_int_equal(award_bests_get(&records->progress.awards, "combo"), 12);
}

TEST(two_copies_of_the_game_pool_their_stars_and_a_marathon_has_its_place) {
    Game first = launch(scratch_folder());
    Game second = launch(scratch_folder());
    make_progress(&first, STAR_SCORE);
    make_progress(&second, STAR_CONDITION);
    assert_has_progress(&second.report.records, 3);
    assert_int_equal(first.report.records.place, 1);
    assert_int_equal(second.report.records.place, 2);
    quit(&first);
    quit(&second);
}

TEST(progress_moves_on_with_no_home_to_save_it_in) {
    Game game = launch("");
    make_progress(&game, STAR_SCORE);
    assert_has_progress(&game.report.records, 2);
    quit(&game);
}

TEST(progress_moves_on_over_read_only_records_and_is_saved_once_it_can_be) {
    scratch_obey_permissions();
    save(sample_run(1, 500));
    assert_int_equal(chmod(scratch_path("records.db").text, 0400), 0);
    Game game = launch(scratch_folder());
    make_progress(&game, STAR_SCORE);
    assert_false(game.report.saving);
    assert_has_progress(&game.report.records, 2);
    assert_int_equal(chmod(scratch_path("records.db").text, 0600), 0);
    quit(&game);
    Records records = saved_records();
    assert_has_progress(&records, 2);
    records_free(&records);
}

// Asks the keeper for nothing meanwhile.
static void wait_until(Game *game, bool (*done)(const Game *)) {
    for (int waited_ms = 0; !done(game); waited_ms += 10) {
        assert_true(waited_ms < 60000);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        record_keeper_poll(game->keeper, &game->report);
    }
}

static bool is_saving(const Game *game) {
    return game->report.saving;
}

static bool has_backup(const Game *game) {
    (void)game;
    return scratch_has("records-backup.db");
}

TEST(a_failed_save_is_tried_again_unasked_and_the_warning_goes) {
    save(sample_run(1, 900));
    Game game = launch(scratch_folder());
    spoil_records();
    change(&game, sample_run(2, 500));
    assert_false(game.report.saving);
    cure_records();
    wait_until(&game, is_saving);
    assert_int_equal(game.report.records.place, 2);
    quit(&game);
}

TEST(a_backup_that_cannot_be_made_costs_no_score_is_told_of_once_and_is_made_later) {
    const Path obstacle = scratch_path("records-backup.db.draft");
    assert_int_equal(mkdir(obstacle.text, 0700), 0);
    Game game = launch(scratch_folder());
    change(&game, sample_run(1, 900));
    change(&game, sample_run(2, 500));
    assert_true(game.report.saving);
    assert_int_equal(game.report.records.place, 2);
    assert_int_equal(game.report.news.count, 1);
    assert_contains(game.report.news.items[0].text, "no up-to-date backup");
    assert_int_equal(remove(obstacle.text), 0);
    wait_until(&game, has_backup);
    quit(&game);
}

TEST(with_both_copies_destroyed_a_launch_says_so_and_saves) {
    scratch_write("records.db", "noise", 5);
    scratch_write("records-backup.db", "noise", 5);
    Game game = launch(scratch_folder());
    assert_true(game.report.saving);
    assert_contains(game.report.news.items[0].text, "Runs rescued: 0.");
    change(&game, sample_run(1, 500));
    assert_int_equal(game.report.records.place, 1);
    quit(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_records_are_read_at_launch_and_stay_in_the_report),
        SCRATCH_TEST(a_launch_that_saves_nothing_leaves_no_file),
        SCRATCH_TEST(a_run_is_on_the_disk_when_it_is_reported_and_keeps_its_place_when_named),
        SCRATCH_TEST(a_poll_is_true_only_once_every_change_so_far_is_in_the_report),
        SCRATCH_TEST(quitting_at_once_still_saves_what_was_asked),
        SCRATCH_TEST(a_run_that_cannot_be_saved_has_no_place_and_the_old_tables_stay),
        SCRATCH_TEST(failed_changes_are_tried_again_in_order_with_the_next),
        SCRATCH_TEST(failed_changes_are_tried_again_on_quitting),
        SCRATCH_TEST(read_only_records_are_shown_and_reported_before_any_run_is_played),
        SCRATCH_TEST(a_folder_that_could_not_be_made_is_reported_before_any_run_is_played),
        SCRATCH_TEST(without_a_home_the_game_goes_on_and_says_why_nothing_is_saved),
        SCRATCH_TEST(two_copies_of_the_game_pool_their_stars_and_a_marathon_has_its_place),
        SCRATCH_TEST(progress_moves_on_with_no_home_to_save_it_in),
        SCRATCH_TEST(progress_moves_on_over_read_only_records_and_is_saved_once_it_can_be),
        SCRATCH_TEST(a_failed_save_is_tried_again_unasked_and_the_warning_goes),
        SCRATCH_TEST(a_backup_that_cannot_be_made_costs_no_score_is_told_of_once_and_is_made_later),
        SCRATCH_TEST(with_both_copies_destroyed_a_launch_says_so_and_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
