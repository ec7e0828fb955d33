// Saving the Tour, the Marathon and the awards.
#include "check.h"
#include "sample_records.h"
#include "save/kept_replays.h"
#include "save/marathon.h"
#include "scratch.h"

#include <stdio.h>

static Progress saved_progress(void) {
    Records records = saved_records();
    const Progress progress = records.progress;
    records_free(&records);
    return progress;
}

static RecordChange night_on(Difficulty difficulty, int night_index, NightResult result) {
    return (RecordChange){CHANGE_NIGHT, .played = {difficulty, night_index, result}};
}

static NightResult cleared(unsigned stars, int64_t score, int ticks, Rank rank) {
    return (NightResult){true, score, ticks, STAR_CLEARED | stars, .overall = rank};
}

// Saves it, and checks that memory makes the same of it.
static NightRecord play_night(Progress *in_memory, NightResult result) {
    const RecordChange change = night_on(DIFFICULTY_HARD, 4, result);
    save(change);
    progress_apply(in_memory, &change);
    const Progress progress = saved_progress();
    const NightRecord saved = progress_night(&progress, DIFFICULTY_HARD, 4);
    const NightRecord kept = progress_night(in_memory, DIFFICULTY_HARD, 4);
    assert_int_equal(kept.cleared, saved.cleared);
    assert_int_equal(kept.stars, saved.stars);
    assert_int_equal(kept.best_score, saved.best_score);
    assert_int_equal(kept.best_ticks, saved.best_ticks);
    assert_int_equal(kept.best_rank, saved.best_rank);
    return saved;
}

TEST(a_night_keeps_every_star_and_each_best_of_its_cleared_runs) {
    const NightResult failed = {.score = 9000, .ticks = 10};
    Progress in_memory = {0};
    assert_false(play_night(&in_memory, failed).cleared);
    play_night(&in_memory, cleared(STAR_SCORE, 800, 7000, RANK_B));
    play_night(&in_memory, cleared(STAR_CONDITION, 500, 6000, RANK_C));
    play_night(&in_memory, cleared(0, 600, 6500, RANK_A));
    play_night(&in_memory, cleared(0, 100, 9000, RANK_D));
    const NightRecord night = play_night(&in_memory, failed);
    assert_true(night.cleared);
    assert_int_equal(night_record_stars(&night), 3);
    assert_int_equal(night.best_score, 800);
    assert_int_equal(night.best_ticks, 6000);
    assert_int_equal(night.best_rank, RANK_A);
}

TEST(stars_are_totalled_for_each_difficulty_and_only_over_real_nights) {
    const NightResult two_stars = cleared(STAR_SCORE, 1, 1, RANK_D);
    static const int indexes[] = {-1, 0, NIGHTS - 1, NIGHTS};
    for (int i = 0; i < COUNT_OF(indexes); i++) {
        save(night_on(DIFFICULTY_NORMAL, indexes[i], two_stars));
    }
    save(night_on(DIFFICULTY_HARD, 0, two_stars));
    const Progress progress = saved_progress();
    assert_int_equal(progress_stars(&progress, DIFFICULTY_EASY), 0);
    assert_int_equal(progress_stars(&progress, DIFFICULTY_NORMAL), 4);
    assert_int_equal(progress_stars(&progress, DIFFICULTY_HARD), 2);
    assert_int_equal(progress_most_stars(&progress), 4);
    assert_false(progress_night(&progress, DIFFICULTY_NORMAL, NIGHTS).cleared);
}

static Marathon saved_marathon(void) {
    return saved_progress().marathons[DIFFICULTY_NORMAL];
}

static ScoreTable marathon_table(bool assisted) {
    Records records = saved_records();
    const ScoreTable table =
        records_table(&records, table_id("marathon", DIFFICULTY_NORMAL, assisted));
    records_free(&records);
    return table;
}

// The replay is a few letters, which the records never look into.
static RecordChange end_night(Marathon *marathon, Ending ending, int points, const char *replay) {
    const RunState night = {.ending = ending,
                            .score = marathon->score + points,
                            .tick = 600,
                            .calls = 20,
                            .right_calls = 19,
                            .best_combo = points / 100};
    const FinishedRun record = {
        .table = table_id("marathon", marathon->difficulty, marathon->assisted),
        .entry.name = {"CAT"},
        .replay = {replay, strlen(replay)},
    };
    return marathon_end_night(marathon, &night, record);
}

static void run_night(Marathon *marathon, Ending ending, int points, const char *replay) {
    save(marathon_begin_night(marathon, marathon->try_id + 1));
    save(end_night(marathon, ending, points, replay));
}

static Marathon after_one_night(int64_t run_id, int points) {
    Marathon marathon = marathon_start(DIFFICULTY_NORMAL, run_id);
    run_night(&marathon, ENDING_CLEARED, points, "first");
    return marathon;
}

static void assert_replay_is(int64_t run_id, const char *text) {
    Path path;
    File file;
    Error error;
    assert_succeeds(kept_replay_path(&path, scratch_folder(), run_id, &error), error);
    assert_succeeds(file_read(&file, path.text, 100, &error), error);
    assert_int_equal(file.size, strlen(text));
    assert_memory_equal(file.bytes, text, file.size);
    file_free(&file);
}

TEST(a_marathon_resumes_with_its_totals_and_has_one_entry) {
    after_one_night(7, 900);
    save(sample_naming(7, (Initials){"ANN"}));
    Marathon resumed = saved_marathon();
    run_night(&resumed, ENDING_CLEARED, 300, "second");

    const Marathon saved = saved_marathon();
    assert_true(saved.under_way);
    assert_int_equal(saved.run_id, 7);
    assert_int_equal(saved.night_index, 2);
    assert_int_equal(saved.score, 1200);
    assert_int_equal(saved.ticks, 1200);
    assert_int_equal(saved.calls, 40);
    assert_int_equal(saved.right_calls, 38);
    assert_int_equal(saved.best_combo, 9);
    assert_false(saved_progress().marathons[DIFFICULTY_HARD].under_way);

    const ScoreTable table = marathon_table(false);
    assert_int_equal(table.count, 1);
    assert_string_equal(table.entries[0].name.text, "ANN");
    assert_int_equal(table.entries[0].score, 1200);
    assert_int_equal(table.entries[0].calls, 40);
    assert_int_equal(table.entries[0].right_calls, 38);
    assert_int_equal(table.entries[0].best_combo, 9);
    assert_replay_is(7, "second");
}

TEST(a_night_that_is_not_cleared_ends_the_marathon_and_still_scores) {
    Marathon marathon = after_one_night(7, 900);
    run_night(&marathon, ENDING_LEFT, 50, "second");
    assert_false(marathon.under_way);
    assert_false(saved_marathon().under_way);
    assert_int_equal(marathon_table(false).entries[0].score, 950);
}

TEST(a_marathon_ends_with_the_last_night) {
    static RecordChange changes[NIGHTS][2];
    Marathon marathon = marathon_start(DIFFICULTY_NORMAL, 7);
    for (int i = 0; i < NIGHTS; i++) {
        assert_true(marathon.under_way);
        changes[i][0] = marathon_begin_night(&marathon, i);
        changes[i][1] = end_night(&marathon, ENDING_CLEARED, 100, "");
    }
    Error error;
    assert_succeeds(
        records_write(scratch_folder(), (const RecordChange *)changes, 2 * NIGHTS, &error), error);
    assert_false(marathon.under_way);
    assert_int_equal(marathon.night_index, NIGHTS);
    assert_false(saved_marathon().under_way);
    assert_int_equal(marathon_table(false).entries[0].score, 1800);
}

TEST(a_night_begun_and_never_finished_ends_the_marathon_but_loses_no_other) {
    Marathon marathon = after_one_night(7, 900);
    save(marathon_begin_night(&marathon, 50));
    assert_false(saved_marathon().under_way);
    assert_int_equal(marathon_table(false).entries[0].score, 900);
}

TEST(a_second_copy_of_the_game_gets_no_second_try_at_a_night) {
    Marathon first = after_one_night(7, 900);
    Marathon during = saved_marathon();
    Marathon after = saved_marathon();
    save(marathon_begin_night(&first, 50));
    save(marathon_begin_night(&during, 60));
    save(end_night(&during, ENDING_CLEARED, 5000, "during"));
    assert_false(saved_marathon().under_way);
    save(end_night(&first, ENDING_CLEARED, 100, "second"));
    save(marathon_begin_night(&after, 70));
    save(end_night(&after, ENDING_CLEARED, 5000, "after"));
    assert_int_equal(saved_marathon().score, 1000);
    assert_int_equal(marathon_table(false).entries[0].score, 1000);
    assert_replay_is(7, "second");
}

TEST(saving_an_earlier_night_again_changes_nothing) {
    Marathon marathon = marathon_start(DIFFICULTY_NORMAL, 7);
    const RecordChange begin = marathon_begin_night(&marathon, 1);
    const RecordChange end = end_night(&marathon, ENDING_CLEARED, 900, "first");
    save(begin);
    save(end);
    run_night(&marathon, ENDING_CLEARED, 100, "second");
    save(begin);
    save(end);
    assert_int_equal(saved_marathon().night_index, 2);
    assert_int_equal(marathon_table(false).entries[0].score, 1000);
    assert_replay_is(7, "second");
}

TEST(a_new_marathon_replaces_the_old_one_which_still_finishes_its_night) {
    Marathon old = after_one_night(7, 900);
    save(marathon_begin_night(&old, 50));
    after_one_night(8, 1000);
    save(end_night(&old, ENDING_CLEARED, 100, "second"));
    assert_int_equal(saved_marathon().run_id, 8);
    assert_int_equal(marathon_table(false).entries[1].score, 1000);
    assert_int_equal(saved_place(7), 2); // the other had that score first
}

TEST(a_marathon_enters_its_table_once_it_scores_and_moves_once_it_is_assisted) {
    Marathon marathon = after_one_night(7, 0);
    assert_int_equal(marathon_table(false).count, 0);
    run_night(&marathon, ENDING_CLEARED, 100, "second");
    assert_int_equal(marathon_table(false).count, 1);
    marathon.assisted = true;
    run_night(&marathon, ENDING_CLEARED, 100, "third");
    assert_int_equal(marathon_table(false).count, 0);
    assert_int_equal(marathon_table(true).entries[0].score, 200);
    assert_true(saved_marathon().assisted);
}

TEST(an_award_keeps_its_best_whether_or_not_this_release_knows_it) {
    save((RecordChange){CHANGE_AWARDS, .awards = {2, {{"combo", 12}, {"from-the-future", 3}}}});
    save((RecordChange){CHANGE_AWARDS, .awards = {2, {{"combo", 9}, {"tips", 2}}}});
    save((RecordChange){CHANGE_AWARDS, .awards = {1, {{"tips", 4}}}});
    const AwardBests bests = saved_progress().awards;
    assert_int_equal(award_bests_get(&bests, "combo"), 12);
    assert_int_equal(award_bests_get(&bests, "tips"), 4);
    assert_int_equal(award_bests_get(&bests, "from-the-future"), 3);
    assert_int_equal(award_bests_get(&bests, "chain"), 0);
}

TEST(a_full_set_of_bests_takes_no_new_id_but_still_raises_its_own) {
    AwardBests bests = {0};
    for (int i = 0; i <= AWARD_BESTS_MAX; i++) {
        char id[AWARD_ID_SIZE];
        snprintf(id, sizeof id, "%d", i);
        award_bests_raise(&bests, id, 1);
    }
    award_bests_raise(&bests, "0", 5);
    assert_int_equal(bests.count, AWARD_BESTS_MAX);
    assert_int_equal(award_bests_get(&bests, "0"), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_night_keeps_every_star_and_each_best_of_its_cleared_runs),
        SCRATCH_TEST(stars_are_totalled_for_each_difficulty_and_only_over_real_nights),
        SCRATCH_TEST(a_marathon_resumes_with_its_totals_and_has_one_entry),
        SCRATCH_TEST(a_night_that_is_not_cleared_ends_the_marathon_and_still_scores),
        SCRATCH_TEST(a_marathon_ends_with_the_last_night),
        SCRATCH_TEST(a_night_begun_and_never_finished_ends_the_marathon_but_loses_no_other),
        SCRATCH_TEST(a_second_copy_of_the_game_gets_no_second_try_at_a_night),
        SCRATCH_TEST(saving_an_earlier_night_again_changes_nothing),
        SCRATCH_TEST(a_new_marathon_replaces_the_old_one_which_still_finishes_its_night),
        SCRATCH_TEST(a_marathon_enters_its_table_once_it_scores_and_moves_once_it_is_assisted),
        SCRATCH_TEST(an_award_keeps_its_best_whether_or_not_this_release_knows_it),
        SCRATCH_TEST(a_full_set_of_bests_takes_no_new_id_but_still_raises_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
