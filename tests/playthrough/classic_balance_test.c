// The balance of each difficulty, as the bots find it. The medians are printed, for tuning.
#include "check.h"
#include "trial.h"

#include <inttypes.h>

typedef enum {
    REFUSER,
    MASHER,
    NOVICE,
    SKIMMER,
    STALLER,
    REGULAR,
    EXPERT,
    PERFECT,
    RUNG_COUNT
} Rung;

static const char *const names[RUNG_COUNT] = {"refuser", "masher",  "novice", "skimmer",
                                              "staller", "regular", "expert", "perfect"};

// The better the bot, the longer its runs take and the less they vary.
static const int runs[RUNG_COUNT] = {11, TRIAL_RUNS_MAX, TRIAL_RUNS_MAX, 21, 21, 41, 41, 3};

static Result results[DIFFICULTY_COUNT][RUNG_COUNT];

static int measure_all(void **cmocka_state) {
    (void)cmocka_state;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (Rung rung = 0; rung < RUNG_COUNT; rung++) {
            const Result result =
                trial_run(classic(difficulty, 1), trial_bot(names[rung]), runs[rung]);
            print_message("%-6s %-7s %5d s %8" PRId64 " points, 4x in %d%%\n",
                          difficulty_id(difficulty), names[rung], result.seconds, result.score,
                          result.percent_at_4x);
            results[difficulty][rung] = result;
        }
    }
    return 0;
}

TEST(skill_pays_on_every_difficulty) {
    static const Rung ladder[] = {NOVICE, REGULAR, EXPERT, PERFECT};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Result *of = results[difficulty];
        for (int i = 1; i < COUNT_OF(ladder); i++) {
            assert_true(of[ladder[i]].score > 2 * of[ladder[i - 1]].score);
            assert_true(of[ladder[i]].seconds > of[ladder[i - 1]].seconds);
        }
    }
}

TEST(refusing_scores_nothing_and_mashing_under_half_of_a_novice) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Result *of = results[difficulty];
        assert_int_equal(of[REFUSER].score, 0);
        assert_true(2 * of[MASHER].score < of[NOVICE].score);
        assert_true(2 * of[MASHER].seconds < of[NOVICE].seconds);
        assert_in_range(of[MASHER].percent_at_4x, 0, 10);
    }
}

TEST(skimming_and_stalling_lose_to_honest_play_at_the_same_speed) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Result *of = results[difficulty];
        assert_true(of[SKIMMER].score < of[EXPERT].score * 9 / 10);
        assert_true(of[STALLER].score < of[EXPERT].score * 9 / 10);
    }
}

TEST(a_novice_on_easy_plays_2_to_4_minutes_and_mostly_reaches_4x) {
    assert_in_range(results[DIFFICULTY_EASY][NOVICE].seconds, 120, 240);
    assert_in_range(results[DIFFICULTY_EASY][NOVICE].percent_at_4x, 60, 100);
}

TEST(people_last_longest_on_easy_and_shortest_on_hard) {
    static const Rung people[] = {NOVICE, REGULAR, EXPERT};
    for (int i = 0; i < COUNT_OF(people); i++) {
        const int normal = results[DIFFICULTY_NORMAL][people[i]].seconds;
        assert_true(results[DIFFICULTY_EASY][people[i]].seconds > normal);
        assert_true(results[DIFFICULTY_HARD][people[i]].seconds < normal);
    }
}

TEST(the_perfect_bot_never_errs_and_its_run_still_ends) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        assert_int_equal(results[difficulty][PERFECT].wrong_calls, 0);
        assert_true(results[difficulty][PERFECT].seconds < 3600);
    }
}

TEST(normal_is_within_15_percent_of_its_intended_figures) {
    static const int seconds[RUNG_COUNT] = {37, 24, 118, 270, 330, 214, 335, 1295};
    static const int scores[RUNG_COUNT] = {0, 200, 650, 3600, 14500, 6200, 22000, 450000};
    for (Rung rung = 0; rung < RUNG_COUNT; rung++) {
        const Result result = results[DIFFICULTY_NORMAL][rung];
        assert_in_range(result.seconds, seconds[rung] * 85 / 100, seconds[rung] * 115 / 100);
        assert_in_range(result.score, scores[rung] * 85 / 100, scores[rung] * 115 / 100);
    }
}

TEST(the_rivals_rise_from_under_the_novice_to_a_little_over_the_expert) {
    const Rivals *rivals = &shipped()->rivals;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Result *of = results[difficulty];
        assert_in_range(rivals->items[0].scores[difficulty], of[MASHER].score + 1,
                        of[NOVICE].score - 1);
        assert_in_range(rivals->items[rivals->count - 1].scores[difficulty], of[EXPERT].score + 1,
                        of[EXPERT].score * 5 / 4);
        for (int i = 1; i < rivals->count; i++) {
            assert_true(rivals->items[i].scores[difficulty] >
                        rivals->items[i - 1].scores[difficulty]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_pays_on_every_difficulty),
        cmocka_unit_test(refusing_scores_nothing_and_mashing_under_half_of_a_novice),
        cmocka_unit_test(skimming_and_stalling_lose_to_honest_play_at_the_same_speed),
        cmocka_unit_test(a_novice_on_easy_plays_2_to_4_minutes_and_mostly_reaches_4x),
        cmocka_unit_test(people_last_longest_on_easy_and_shortest_on_hard),
        cmocka_unit_test(the_perfect_bot_never_errs_and_its_run_still_ends),
        cmocka_unit_test(normal_is_within_15_percent_of_its_intended_figures),
        cmocka_unit_test(the_rivals_rise_from_under_the_novice_to_a_little_over_the_expert),
    };
    return cmocka_run_group_tests(tests, measure_all, NULL);
}
