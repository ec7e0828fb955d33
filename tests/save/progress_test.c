// Saving the Tour, the Marathon and the awards.
#include "check.h"
#include "sample_records.h"
#include "save/kept_replays.h"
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
    progress_apply(in_memory, FIRST_PROFILE, &change);
    const Progress progress = saved_progress();
    const NightRecord saved = progress.tour.nights[DIFFICULTY_HARD][4];
    const NightRecord kept = in_memory->tour.nights[DIFFICULTY_HARD][4];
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
    assert_int_equal(night.stars, STAR_CLEARED | STAR_SCORE | STAR_CONDITION);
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
    assert_int_equal(tour_stars(&progress.tour, DIFFICULTY_EASY), 0);
    assert_int_equal(tour_stars(&progress.tour, DIFFICULTY_NORMAL), 4);
    assert_int_equal(tour_stars(&progress.tour, DIFFICULTY_HARD), 2);
    assert_int_equal(tour_most_stars(&progress.tour), 4);
}

static ScoreTable marathon_table(bool assisted) {
    Records records = saved_records();
    const ScoreTable table =
        records_table(&records, table_id(&marathon_mode, DIFFICULTY_NORMAL, assisted));
    records_free(&records);
    return table;
}

// The replay is a few letters, which the records never look into.
static void save_game(int64_t run_id, int score, int ticks, bool assisted, const char *replay) {
    const RunRecord run = {table_id(&marathon_mode, DIFFICULTY_NORMAL, assisted),
                           .entry = {run_id, {"CAT"}, score, .calls = ticks}, .ticks = ticks,
                           .unfinished = true, .replay = {replay, strlen(replay)}};
    save((RecordChange){CHANGE_ADD_RUN, .run = run});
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
    for (int i = 0; i <= COUNT_OF(bests.items); i++) {
        char id[AWARD_ID_SIZE];
        snprintf(id, sizeof id, "%d", i);
        award_bests_raise(&bests, id, 1);
    }
    award_bests_raise(&bests, "0", 5);
    assert_int_equal(bests.count, COUNT_OF(bests.items));
    assert_int_equal(award_bests_get(&bests, "0"), 5);
}

TEST(a_game_that_goes_on_has_one_entry_which_keeps_its_name_and_never_goes_back) {
    save_game(7, 900, 600, false, "first");
    save(sample_naming(7, (Initials){"ANN"}));
    save_game(7, 1200, 1200, false, "second");
    save_game(7, 900, 600, false, "");
    const ScoreTable table = marathon_table(false);
    assert_int_equal(table.count, 1);
    assert_string_equal(table.entries[0].name.text, "ANN");
    assert_true(table.entries[0].score == 1200 && table.entries[0].calls == 1200);
    assert_replay_is(7, "second");
}

TEST(a_game_that_reaches_anothers_score_stands_below_it) {
    save_game(7, 900, 600, false, "");
    save_game(8, 1000, 600, false, "");
    save_game(7, 1000, 700, false, "");
    assert_int_equal(saved_place(7), 2);
}

TEST(a_game_enters_its_table_once_it_scores_and_moves_once_it_is_assisted) {
    save_game(7, 0, 600, false, "first");
    assert_int_equal(marathon_table(false).count, 0);
    save_game(7, 100, 700, false, "second");
    assert_int_equal(marathon_table(false).count, 1);
    save_game(7, 100, 700, true, "third");
    assert_int_equal(marathon_table(false).count, 0);
    assert_int_equal(marathon_table(true).entries[0].score, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_night_keeps_every_star_and_each_best_of_its_cleared_runs),
        SCRATCH_TEST(stars_are_totalled_for_each_difficulty_and_only_over_real_nights),
        SCRATCH_TEST(an_award_keeps_its_best_whether_or_not_this_release_knows_it),
        SCRATCH_TEST(a_full_set_of_bests_takes_no_new_id_but_still_raises_its_own),
        SCRATCH_TEST(a_game_that_goes_on_has_one_entry_which_keeps_its_name_and_never_goes_back),
        SCRATCH_TEST(a_game_that_reaches_anothers_score_stands_below_it),
        SCRATCH_TEST(a_game_enters_its_table_once_it_scores_and_moves_once_it_is_assisted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
