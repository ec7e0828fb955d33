// The balance of After Hours, as the bots find it. The medians are printed, for tuning.
#include "check.h"
#include "trial.h"

#include <inttypes.h>

enum { RUNS = 41 };

static Result results[BOTS_MAX]; // in the roster's order

static RunSetup after_hours(void) {
    return run_of(&after_hours_mode, DIFFICULTY_NORMAL, 1);
}

static Result reported(const char *name, Result result) {
    print_message("%-8s %3d s %8" PRId64 " points, %3d%% of tips\n", name, result.seconds,
                  result.score, result.percent_caught);
    return result;
}

static int measure_all(void **cmocka_state) {
    (void)cmocka_state;
    const BotRoster *bots = &shipped()->bots;
    for (int i = 0; i < bots->count; i++) {
        const BotStyle *style = &bots->styles[i];
        results[i] = reported(style->name, trial_run(after_hours(), *style, RUNS));
    }
    return 0;
}

static Result of(const char *name) {
    const BotRoster *bots = &shipped()->bots;
    const BotStyle *style = bot_roster_find(bots, name);
    assert_non_null(style);
    return results[style - bots->styles];
}

TEST(each_step_up_in_skill_more_than_doubles_the_score) {
    static const char *const ladder[] = {"masher", "novice", "regular", "expert", "perfect"};
    for (int i = 1; i < COUNT_OF(ladder); i++) {
        assert_true(of(ladder[i]).score > 2 * of(ladder[i - 1]).score);
    }
}

TEST(the_novice_lasts_the_night_and_the_masher_and_refuser_never_do) {
    assert_in_range(of("novice").percent_to_the_clock, 90, 100);
    assert_int_equal(of("masher").percent_to_the_clock, 0);
    assert_int_equal(of("refuser").percent_to_the_clock, 0);
    assert_int_equal(of("refuser").score, 0);
}

TEST(skimming_stalling_and_slow_care_score_under_half_of_the_expert) {
    assert_true(2 * of("skimmer").score < of("expert").score);
    assert_true(2 * of("staller").score < of("expert").score);
    assert_true(2 * of("plodder").score < of("expert").score);
    assert_true(of("plodder").wrong_calls < of("expert").wrong_calls / 3);
}

TEST(ignoring_tips_costs_the_expert_at_least_15_percent) {
    BotStyle snob = trial_bot("snob");
    const BotStyle expert = trial_bot("expert");
    assert_int_equal(of("snob").percent_caught, 0);
    assert_true(of("snob").score < of("expert").score * 85 / 100);

    // Nothing else may tell them apart.
    snob.catch_milli_percent = expert.catch_milli_percent;
    snob.notice_ms = expert.notice_ms;
    assert_int_equal(trial_run(after_hours(), snob, 3).score,
                     trial_run(after_hours(), expert, 3).score);
}

TEST(better_bots_drop_fewer_tips_and_the_perfect_one_none) {
    assert_true(of("novice").percent_caught > 50);
    assert_true(of("regular").percent_caught > of("novice").percent_caught);
    assert_true(of("expert").percent_caught > of("regular").percent_caught);
    assert_true(of("expert").percent_caught < 100);
    assert_int_equal(of("perfect").percent_caught, 100);
}

static Action swipe_when_idle(void *bot, const Run *run) {
    const Action action = bot_act(bot, &run->setup.rules, &run->state);
    return action == ACTION_NONE ? ACTION_CATCH : action;
}

static InputSource blind_swiper(Bot *bot) {
    return (InputSource){swipe_when_idle, bot};
}

TEST(hammering_the_catch_button_loses_to_watching_for_tips) {
    const Result blind = reported(
        "hammerer", trial_run_through(blind_swiper, after_hours(), trial_bot("snob"), RUNS));
    assert_in_range(blind.percent_caught, 1, 70);
    assert_true(blind.score < of("expert").score * 95 / 100);
}

TEST(the_rivals_rise_from_under_the_novice_to_a_little_over_the_expert) {
    const Rivals *rivals = &shipped()->rivals;
    assert_in_range(rivals->items[0].after_hours, of("masher").score + 1, of("novice").score - 1);
    assert_in_range(rivals->items[rivals->count - 1].after_hours, of("expert").score + 1,
                    of("expert").score * 5 / 4);
    for (int i = 1; i < rivals->count; i++) {
        assert_true(rivals->items[i].after_hours > rivals->items[i - 1].after_hours);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_up_in_skill_more_than_doubles_the_score),
        cmocka_unit_test(the_novice_lasts_the_night_and_the_masher_and_refuser_never_do),
        cmocka_unit_test(skimming_stalling_and_slow_care_score_under_half_of_the_expert),
        cmocka_unit_test(ignoring_tips_costs_the_expert_at_least_15_percent),
        cmocka_unit_test(better_bots_drop_fewer_tips_and_the_perfect_one_none),
        cmocka_unit_test(hammering_the_catch_button_loses_to_watching_for_tips),
        cmocka_unit_test(the_rivals_rise_from_under_the_novice_to_a_little_over_the_expert),
    };
    return cmocka_run_group_tests(tests, measure_all, NULL);
}
