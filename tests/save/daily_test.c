// The modes, the Daily's calendar, and who owns a day in the records.
#include "check.h"
#include "sample_records.h"
#include "scratch.h"
#include "shipped.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { CHRISTMAS = 20812, MIDNIGHT = 1798156800 }; // 2026-12-25, and its first second

static DailyRecord saved_day(int day) {
    Records records = saved_records();
    const DailyRecord daily = daily_on(&records.daily[SERIES_DAILY], day);
    records_free(&records);
    return daily;
}

static DailyRecord saved_daily(void) {
    return saved_day(CHRISTMAS);
}

static int saved_streak(int today) {
    Records records = saved_records();
    const int streak = daily_streak(&records.daily[SERIES_DAILY], today);
    records_free(&records);
    return streak;
}

static int ranked_runs(void) {
    Records records = saved_records();
    int count = 0;
    for (int i = 0; i < records.table_count; i++) {
        count += records.histories[i].total_runs;
    }
    records_free(&records);
    return count;
}

TEST(daily_is_classic_on_normal_whatever_is_asked_for) {
    for (Difficulty wanted = 0; wanted < DIFFICULTY_COUNT; wanted++) {
        const RunSetup setup = run_of(&daily_mode, wanted, 7);
        assert_string_equal(table_id(&daily_mode, setup.difficulty, false).text, "daily-normal");
        assert_memory_equal(&setup.rules, rules_of(&classic_mode, DIFFICULTY_NORMAL),
                            sizeof(Rules));
        assert_int_equal(setup.seed, 7);
    }
}

TEST(the_day_turns_at_midnight_utc_in_any_time_zone) {
    setenv("TZ", "WEST+11", 1);
    tzset();
    assert_int_equal(daily_day(MIDNIGHT - 1), CHRISTMAS - 1);
    assert_int_equal(daily_day(MIDNIGHT), CHRISTMAS);
    assert_int_equal(daily_seed(CHRISTMAS), 20261225);
    assert_int_equal(daily_seed(CHRISTMAS + 7), 20270101);
    assert_string_equal(daily_date_text(CHRISTMAS).text, "2026-12-25");
    assert_string_equal(daily_date_text(CHRISTMAS + 431).text, "2028-02-29");
}

TEST(an_absurd_clock_still_gives_a_date) {
    assert_int_equal(daily_seed(daily_day(INT64_MIN)), 19700101);
    assert_int_equal(daily_seed(daily_day(INT64_MAX)), 99991231);
}

TEST(the_result_is_a_plain_line_and_a_line_of_squares) {
    DailyRecord day = {
        CHRISTMAS, .streak_days = 4,
        .first = {.score = 6200, .list_changes = 5, .calls = 130, .right_calls = 124}};
    assert_string_equal(
        daily_result_text(&daily_mode, &day).text,
        "Velvet Paws Daily 2026-12-25: 6,200 points, reached 3 AM, 95% right, 4-day streak");
    day.squares = (Squares){"ggyr"};
    assert_contains(daily_result_text(&daily_mode, &day).text, "4-day streak\n🟩🟩🟨🟥");
    day = (DailyRecord){CHRISTMAS, .streak_days = INT32_MAX, .first_assisted = true,
                        .first.score = INT64_MAX, .squares = {"gggggggggggggggggggggggr"}};
    const DailyResult longest = daily_result_text(&daily_residency_mode, &day);
    assert_contains(longest.text, "807 points (assisted), reached night 1");
    assert_contains(longest.text, "🟩🟥");
}

TEST(only_the_first_attempt_is_ranked_and_a_retry_can_be_the_best) {
    save(sample_claim(1, CHRISTMAS));
    save(sample_daily(1, CHRISTMAS, 500));
    save(sample_claim(2, CHRISTMAS));
    save(sample_daily(2, CHRISTMAS, 900));
    save(sample_daily(3, CHRISTMAS, 900));
    const DailyRecord daily = saved_daily();
    assert_int_equal(daily.day, CHRISTMAS);
    assert_int_equal(daily.attempts, 3);
    assert_true(daily.first_finished);
    assert_false(daily.first_assisted);
    assert_int_equal(daily.first.score, 500);
    assert_int_equal(daily.best_run_id, 2);
    assert_int_equal(daily.best_score, 900);
    assert_int_equal(ranked_runs(), 1);
    assert_int_equal(saved_place(1), 1);
    assert_int_equal(saved_place(2), 0);
    assert_int_equal(saved_day(CHRISTMAS + 1).attempts, 0);
}

TEST(an_attempt_that_never_finishes_uses_up_the_day) {
    save(sample_claim(1, CHRISTMAS));
    assert_int_equal(saved_daily().best_run_id, 0);
    save(sample_claim(2, CHRISTMAS));
    save(sample_daily(2, CHRISTMAS, 900));
    assert_false(saved_daily().first_finished);
    assert_int_equal(saved_daily().first.run_id, 1);
    assert_int_equal(ranked_runs(), 0);
}

TEST(a_first_attempt_that_scores_0_uses_up_the_day_and_counts_for_the_streak) {
    save(sample_daily(1, CHRISTMAS, 0));
    assert_int_equal(saved_daily().streak_days, 1);
    save(sample_daily(2, CHRISTMAS, 900));
    assert_true(saved_daily().first_finished);
    assert_int_equal(saved_daily().first.score, 0);
    assert_int_equal(ranked_runs(), 0);
}

TEST(an_assisted_first_attempt_has_its_own_table_and_uses_up_the_day) {
    RecordChange assisted = sample_daily(1, CHRISTMAS, 500);
    assisted.run.table = table_id(&daily_mode, DIFFICULTY_NORMAL, true);
    save(assisted);
    save(sample_daily(2, CHRISTMAS, 900));
    Records records = saved_records();
    assert_int_equal(records.table_count, 1);
    assert_string_equal(records.tables[0].id.text, "daily-normal-assisted");
    assert_true(saved_daily().first_assisted);
    records_free(&records);
}

TEST(the_first_to_begin_owns_the_day_though_it_finishes_last_and_after_midnight) {
    save(sample_claim(1, CHRISTMAS));
    save(sample_daily(2, CHRISTMAS, 900));
    save(sample_daily(3, CHRISTMAS + 1, 700));
    save(sample_claim(1, CHRISTMAS));
    save(sample_daily(1, CHRISTMAS, 500));
    assert_int_equal(saved_place(1), 2);
    assert_int_equal(saved_place(2), 0);
    assert_int_equal(saved_day(CHRISTMAS + 1).first.run_id, 3);
}

TEST(of_several_games_that_begin_at_once_exactly_one_is_first) {
    pid_t games[4];
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i] = fork();
        if (games[i] == 0) {
            const RecordChange claim = sample_claim(i + 1, CHRISTMAS);
            const RecordChange run = sample_daily(i + 1, CHRISTMAS, 500);
            Error error;
            _exit(!records_write(scratch_folder(), &claim, 1, &error) ||
                  !records_write(scratch_folder(), &run, 1, &error));
        }
    }
    for (int i = 0; i < COUNT_OF(games); i++) {
        int status = -1;
        assert_int_equal(waitpid(games[i], &status, 0), games[i]);
        assert_int_equal(status, 0);
    }
    assert_int_equal(saved_daily().attempts, COUNT_OF(games));
    assert_int_equal(ranked_runs(), 1);
    assert_int_equal(saved_place(saved_daily().first.run_id), 1);
}

TEST(a_streak_counts_days_in_a_row_and_lives_through_the_next) {
    static const int days_before[] = {5, 4, 2, 1, 1, 0};
    assert_int_equal(saved_streak(CHRISTMAS), 0);
    for (int i = 0; i < COUNT_OF(days_before); i++) {
        save(sample_claim(i + 1, CHRISTMAS - days_before[i]));
    }
    assert_int_equal(saved_streak(CHRISTMAS), 3);
    assert_int_equal(saved_streak(CHRISTMAS + 1), 3);
    assert_int_equal(saved_streak(CHRISTMAS + 2), 0);
}

TEST(an_attempt_under_a_clock_set_years_ahead_does_not_hide_the_days_until_then) {
    save(sample_claim(1, CHRISTMAS - 1));
    save(sample_claim(2, CHRISTMAS + 1000));
    save(sample_claim(3, CHRISTMAS));
    assert_int_equal(saved_daily().attempts, 1);
    assert_int_equal(saved_streak(CHRISTMAS), 2);
}

TEST(each_day_keeps_its_attempts_and_streak_whichever_was_played_last) {
    save(sample_daily(1, CHRISTMAS - 1, 100));
    save(sample_daily(2, CHRISTMAS, 500));
    save(sample_daily(3, CHRISTMAS + 1, 700));
    assert_int_equal(saved_daily().first.score, 500);
    assert_int_equal(saved_streak(CHRISTMAS), 2);
    save(sample_daily(4, CHRISTMAS, 900));
    assert_int_equal(saved_day(CHRISTMAS + 1).attempts, 1);
    assert_int_equal(saved_streak(CHRISTMAS + 1), 3);
}

TEST(a_daily_bears_its_own_date_in_any_time_zone_and_after_midnight) {
    static const char *const zones[] = {"EAST-13", "UTC", "WEST+11"};
    static const int seconds_in[] = {60, 23 * 60 * 60, 25 * 60 * 60};
    save(sample_daily(1, CHRISTMAS, 500));
    Records records = saved_records();
    ScoreEntry entry = records.tables[0].entries[0];
    assert_int_equal(records.histories[0].recent[0].daily_day, CHRISTMAS);
    records_free(&records);
    for (int i = 0; i < COUNT_OF(zones) * COUNT_OF(seconds_in); i++) {
        setenv("TZ", zones[i % COUNT_OF(zones)], 1);
        tzset();
        entry.finished_at = MIDNIGHT + seconds_in[i / COUNT_OF(zones)];
        assert_string_equal(entry_date_text(&entry).text, "2026-12-25");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(daily_is_classic_on_normal_whatever_is_asked_for),
        cmocka_unit_test(the_day_turns_at_midnight_utc_in_any_time_zone),
        cmocka_unit_test(an_absurd_clock_still_gives_a_date),
        cmocka_unit_test(the_result_is_a_plain_line_and_a_line_of_squares),
        SCRATCH_TEST(only_the_first_attempt_is_ranked_and_a_retry_can_be_the_best),
        SCRATCH_TEST(an_attempt_that_never_finishes_uses_up_the_day),
        SCRATCH_TEST(a_first_attempt_that_scores_0_uses_up_the_day_and_counts_for_the_streak),
        SCRATCH_TEST(an_assisted_first_attempt_has_its_own_table_and_uses_up_the_day),
        SCRATCH_TEST(the_first_to_begin_owns_the_day_though_it_finishes_last_and_after_midnight),
        SCRATCH_TEST(of_several_games_that_begin_at_once_exactly_one_is_first),
        SCRATCH_TEST(a_streak_counts_days_in_a_row_and_lives_through_the_next),
        SCRATCH_TEST(an_attempt_under_a_clock_set_years_ahead_does_not_hide_the_days_until_then),
        SCRATCH_TEST(each_day_keeps_its_attempts_and_streak_whichever_was_played_last),
        SCRATCH_TEST(a_daily_bears_its_own_date_in_any_time_zone_and_after_midnight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
