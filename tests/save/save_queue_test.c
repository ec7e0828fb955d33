// The queue that keeps the records while the game runs.
#include "check.h"
#include "sample_records.h"
#include "save/save_queue.h"
#include "scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

static void launch(SaveQueue *queue, const char *folder) {
    static EventLog no_log;
    Error error;
    assert_succeeds(save_queue_open(queue, folder, NULL, &no_log, &error), error);
    save_queue_settle(queue);
}

static void change(SaveQueue *queue, RecordChange made) {
    save_queue_change(queue, made);
    save_queue_settle(queue);
    assert_true(queue->up_to_date);
}

static void spoil_records(void) {
    run_sql("records.db", "PRAGMA application_id = 1");
}

static void cure_records(void) {
    run_sql("records.db", "PRAGMA application_id = 0x50415753");
}

TEST(the_records_are_read_at_launch_and_stay_in_the_report) {
    save(sample_run(1, 500));
    SaveQueue game;
    launch(&game, scratch_folder());
    save_queue_settle(&game);
    assert_true(game.saving);
    assert_int_equal(normal_table(&game.records).count, 1);
    assert_int_equal(game.records.place, 0);
    save_queue_close(&game);
}

TEST(a_launch_that_saves_nothing_leaves_no_file) {
    SaveQueue game;
    launch(&game, scratch_path("a/b").text);
    assert_true(game.saving);
    save_queue_close(&game);
    assert_false(scratch_has("a"));
}

TEST(a_run_is_on_the_disk_when_it_is_reported_and_keeps_its_place_when_named) {
    save(sample_run(1, 900));
    SaveQueue game;
    launch(&game, scratch_folder());
    change(&game, sample_run(2, 500));
    assert_int_equal(saved_place(2), 2);
    assert_int_equal(game.records.place, 2);
    change(&game, sample_naming(2, (Initials){"ANN"}));
    assert_int_equal(game.records.place, 2);
    assert_string_equal(normal_table(&game.records).entries[1].name.text, "ANN");
    save_queue_close(&game);
}

TEST(it_is_up_to_date_only_once_every_change_so_far_has_been_read_back) {
    SaveQueue game;
    launch(&game, scratch_folder());
    for (int id = 1; id <= 50; id++) {
        save_queue_change(&game, sample_run(id, 500));
        save_queue_update(&game);
        if (game.up_to_date) {
            assert_int_equal(game.records.place, id);
        }
    }
    save_queue_settle(&game);
    assert_int_equal(game.records.place, 50);
    save_queue_close(&game);
}

TEST(quitting_at_once_still_saves_what_was_asked) {
    SaveQueue game;
    launch(&game, scratch_folder());
    save_queue_change(&game, sample_run(1, 500));
    save_queue_change(&game, sample_naming(1, (Initials){"ANN"}));
    save_queue_close(&game);
    assert_string_equal(saved_table().entries[0].name.text, "ANN");
}

TEST(a_run_that_cannot_be_saved_has_no_place_and_the_old_tables_stay) {
    SaveQueue game;
    launch(&game, scratch_folder());
    change(&game, sample_run(1, 900));
    spoil_records();
    change(&game, sample_run(2, 500));
    assert_false(game.saving);
    assert_contains(game.trouble.text, "not this game's records");
    assert_int_equal(game.records.place, 0);
    assert_int_equal(normal_table(&game.records).count, 1);
    save_queue_close(&game);
}

TEST(failed_changes_are_tried_again_in_order_with_the_next) {
    save(sample_run(1, 900));
    SaveQueue game;
    launch(&game, scratch_folder());
    spoil_records();
    change(&game, sample_run(2, 500));
    change(&game, sample_naming(2, (Initials){"ANN"}));
    cure_records();
    change(&game, sample_run(3, 500));
    assert_true(game.saving);
    assert_int_equal(game.records.place, 3);
    assert_string_equal(saved_table().entries[1].name.text, "ANN");
    save_queue_close(&game);
}

TEST(failed_changes_are_tried_again_on_quitting) {
    save(sample_run(1, 900));
    SaveQueue game;
    launch(&game, scratch_folder());
    spoil_records();
    change(&game, sample_run(2, 500));
    cure_records();
    save_queue_close(&game);
    assert_int_equal(saved_place(2), 2);
}

TEST(read_only_records_are_shown_and_reported_before_any_run_is_played) {
    scratch_obey_permissions();
    save(sample_run(1, 900));
    assert_int_equal(chmod(scratch_path("records.db").text, 0400), 0);
    SaveQueue game;
    launch(&game, scratch_folder());
    assert_false(game.saving);
    assert_contains(game.trouble.text, "records.db: Permission denied");
    assert_int_equal(normal_table(&game.records).count, 1);
    save_queue_close(&game);
}

TEST(a_folder_that_could_not_be_made_is_reported_before_any_run_is_played) {
    scratch_obey_permissions();
    assert_int_equal(chmod(scratch_folder(), 0500), 0);
    SaveQueue game;
    launch(&game, scratch_path("share/velvet-paws").text);
    assert_false(game.saving);
    assert_contains(game.trouble.text, "Permission denied");
    save_queue_close(&game);
}

TEST(without_a_home_the_game_goes_on_and_says_why_nothing_is_saved) {
    SaveQueue game;
    launch(&game, "");
    change(&game, sample_run(1, 500));
    assert_false(game.saving);
    assert_contains(game.trouble.text, "no home folder");
    save_queue_close(&game);
}

// Two stars, a run and a step towards an award.
static void make_progress(SaveQueue *game, unsigned star) {
    const NightResult result = {.cleared = true, .stars = STAR_CLEARED | star};
    change(game, (RecordChange){CHANGE_NIGHT, .played = {DIFFICULTY_EASY, 0, result}});
    change(game, (RecordChange){CHANGE_AWARDS, .awards = {1, {{"combo", 12}}}});
    change(game, sample_run(star, 500));
}

static void assert_has_progress(const Progress *progress, int stars) {
    assert_int_equal(tour_stars(&progress->tour, DIFFICULTY_EASY), stars);
    assert_int_equal(award_bests_get(&progress->awards, "combo"), 12);
}

TEST(two_copies_of_the_game_pool_their_stars_and_each_run_has_its_place) {
    SaveQueue first;
    launch(&first, scratch_folder());
    SaveQueue second;
    launch(&second, scratch_folder());
    make_progress(&first, STAR_SCORE);
    make_progress(&second, STAR_CONDITION);
    assert_has_progress(&second.progress, 3);
    assert_int_equal(first.records.place, 1);
    assert_int_equal(second.records.place, 2);
    save_queue_close(&first);
    save_queue_close(&second);
}

TEST(progress_moves_on_with_no_home_to_save_it_in) {
    SaveQueue game;
    launch(&game, "");
    make_progress(&game, STAR_SCORE);
    assert_has_progress(&game.progress, 2);
    save_queue_close(&game);
}

TEST(progress_moves_on_over_read_only_records_and_is_saved_once_it_can_be) {
    scratch_obey_permissions();
    save(sample_run(1, 500));
    assert_int_equal(chmod(scratch_path("records.db").text, 0400), 0);
    SaveQueue game;
    launch(&game, scratch_folder());
    make_progress(&game, STAR_SCORE);
    assert_false(game.saving);
    assert_has_progress(&game.progress, 2);
    assert_int_equal(chmod(scratch_path("records.db").text, 0600), 0);
    save_queue_close(&game);
    Records records = saved_records();
    assert_has_progress(&records.progress, 2);
    records_free(&records);
}

// Asks for nothing meanwhile.
static void wait_until(SaveQueue *game, bool (*done)(const SaveQueue *)) {
    for (int waited_ms = 0; !done(game); waited_ms += 10) {
        assert_true(waited_ms < 60000);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        save_queue_update(game);
    }
}

static bool is_saving(const SaveQueue *game) {
    return game->saving;
}

static bool has_backup(const SaveQueue *game) {
    (void)game;
    return scratch_has("records-backup.db");
}

TEST(a_failed_save_is_tried_again_unasked_and_the_warning_goes) {
    save(sample_run(1, 900));
    SaveQueue game;
    launch(&game, scratch_folder());
    spoil_records();
    change(&game, sample_run(2, 500));
    assert_false(game.saving);
    cure_records();
    wait_until(&game, is_saving);
    assert_int_equal(game.records.place, 2);
    save_queue_close(&game);
}

TEST(a_backup_that_cannot_be_made_costs_no_score_is_told_of_once_and_is_made_later) {
    const Path obstacle = scratch_path("records-backup.db.draft");
    assert_int_equal(mkdir(obstacle.text, 0700), 0);
    SaveQueue game;
    launch(&game, scratch_folder());
    change(&game, sample_run(1, 900));
    change(&game, sample_run(2, 500));
    assert_true(game.saving);
    assert_int_equal(game.records.place, 2);
    assert_int_equal(game.messages.count, 1);
    assert_contains(game.messages.items[0].text, "no up-to-date backup");
    assert_int_equal(remove(obstacle.text), 0);
    wait_until(&game, has_backup);
    save_queue_close(&game);
}

TEST(with_both_copies_destroyed_a_launch_says_so_and_saves) {
    scratch_write("records.db", "noise", 5);
    scratch_write("records-backup.db", "noise", 5);
    SaveQueue game;
    launch(&game, scratch_folder());
    assert_true(game.saving);
    assert_contains(game.messages.items[0].text, "Runs rescued: 0.");
    change(&game, sample_run(1, 500));
    assert_int_equal(game.records.place, 1);
    save_queue_close(&game);
}

static void write_slowly(void *place) {
    nanosleep(&(struct timespec){.tv_nsec = 500000000}, NULL);
    Records records;
    *(int *)place = records_read(scratch_folder(), FIRST_PROFILE, 1, &records, &(Error){0})
                        ? records.place
                        : -1;
    records_free(&records);
}

TEST(the_records_never_get_ahead_of_the_file_of_the_game_in_play) {
    SaveQueue game;
    int place_during_the_write = -1;
    launch(&game, scratch_folder());
    worker_post(game.autosave.worker, write_slowly, &place_during_the_write);
    save_queue_change(&game, sample_run(1, 500));
    save_queue_update(&game);
    save_queue_close(&game);
    assert_int_equal(place_during_the_write, 0);
    assert_int_equal(saved_place(1), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_records_are_read_at_launch_and_stay_in_the_report),
        SCRATCH_TEST(a_launch_that_saves_nothing_leaves_no_file),
        SCRATCH_TEST(a_run_is_on_the_disk_when_it_is_reported_and_keeps_its_place_when_named),
        SCRATCH_TEST(it_is_up_to_date_only_once_every_change_so_far_has_been_read_back),
        SCRATCH_TEST(quitting_at_once_still_saves_what_was_asked),
        SCRATCH_TEST(a_run_that_cannot_be_saved_has_no_place_and_the_old_tables_stay),
        SCRATCH_TEST(failed_changes_are_tried_again_in_order_with_the_next),
        SCRATCH_TEST(failed_changes_are_tried_again_on_quitting),
        SCRATCH_TEST(read_only_records_are_shown_and_reported_before_any_run_is_played),
        SCRATCH_TEST(a_folder_that_could_not_be_made_is_reported_before_any_run_is_played),
        SCRATCH_TEST(without_a_home_the_game_goes_on_and_says_why_nothing_is_saved),
        SCRATCH_TEST(two_copies_of_the_game_pool_their_stars_and_each_run_has_its_place),
        SCRATCH_TEST(progress_moves_on_with_no_home_to_save_it_in),
        SCRATCH_TEST(progress_moves_on_over_read_only_records_and_is_saved_once_it_can_be),
        SCRATCH_TEST(a_failed_save_is_tried_again_unasked_and_the_warning_goes),
        SCRATCH_TEST(a_backup_that_cannot_be_made_costs_no_score_is_told_of_once_and_is_made_later),
        SCRATCH_TEST(with_both_copies_destroyed_a_launch_says_so_and_saves),
        SCRATCH_TEST(the_records_never_get_ahead_of_the_file_of_the_game_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
