// That the Residency's choices matter, and that no cheap trick stands in for them. A planner is
// slow, so these are small samples of what `velvet-sim balance` measures.
#include "check.h"
#include "trial.h"

#include <inttypes.h>

enum { PLANNED_RUNS = 9, PLAIN_RUNS = 41, FIRST_NIGHTS = 101 };

typedef struct {
    int wins;
    int64_t score; // the median
} Record;

static BotStyle bot(const char *name, DoorPolicy door, Shopper shopper) {
    BotStyle style = trial_bot(name);
    style.door = door;
    style.shopper = shopper;
    return style;
}

static void start(Runner *runner, const BotStyle *style, int seed) {
    const PlaythroughSetup setup =
        set_up((Plan){&residency_mode, DIFFICULTY_NORMAL, .seed = (uint64_t)seed, .bot = style});
    runner_start(runner, &setup);
    runner_use_bot(runner, 0, style, (uint64_t)seed);
}

static Record record_of(BotStyle style, int runs) {
    static Runner runner;
    int64_t scores[TRIAL_RUNS_MAX];
    Record record = {0};
    for (int i = 0; i < runs; i++) {
        start(&runner, &style, i + 1);
        runner_finish(&runner);
        record.wins += runner.playthrough.residency.won;
        scores[i] = playthrough_totals(&runner.playthrough).score;
    }
    record.score = trial_median(scores, runs);
    print_message("%-8s %2d wins in %2d, %7" PRId64 " points\n", style.name, record.wins, runs,
                  record.score);
    return record;
}

static int64_t first_night_of(BotStyle style) {
    static Runner runner;
    int64_t takings[FIRST_NIGHTS];
    for (int i = 0; i < FIRST_NIGHTS; i++) {
        start(&runner, &style, i + 1);
        while (runner_playing(&runner)) {
            runner_step(&runner);
        }
        takings[i] = runner_run(&runner)->state.seating.takings;
    }
    return trial_median(takings, FIRST_NIGHTS);
}

TEST(a_planner_can_win_and_can_lose_and_beats_plainer_habits) {
    const Record planner = record_of(bot("regular", DOOR_PICKY, SHOPPER_PLANNER), PLANNED_RUNS);
    const Record eager = record_of(bot("regular", DOOR_EAGER, SHOPPER_PLANNER), PLANNED_RUNS);
    const Record random = record_of(bot("regular", DOOR_PICKY, SHOPPER_RANDOM), PLAIN_RUNS);
    assert_in_range(planner.wins, 2, PLANNED_RUNS - 1);
    assert_true(eager.score < planner.score);
    assert_true(2 * random.score < planner.score);
    assert_true(random.wins < PLAIN_RUNS / 4);
}

TEST(nobody_wins_without_shopping) {
    assert_int_equal(record_of(bot("perfect", DOOR_PICKY, SHOPPER_NONE), PLAIN_RUNS).wins, 0);
}

TEST(being_picky_raises_the_takings_by_a_quarter_with_no_staff) {
    assert_true(4 * first_night_of(bot("regular", DOOR_PICKY, SHOPPER_NONE)) >=
                5 * first_night_of(bot("regular", DOOR_EAGER, SHOPPER_NONE)));
}

TEST(a_novice_who_lets_in_every_vip_mostly_pays_the_first_rent) {
    assert_true(4 * first_night_of(bot("novice", DOOR_EAGER, SHOPPER_NONE)) >=
                5 * rent_for(rules_of(&residency_mode, DIFFICULTY_NORMAL), 1));
}

TEST(stalling_gains_nothing) {
    BotStyle dawdler = bot("expert", DOOR_PICKY, SHOPPER_NONE);
    const int64_t brisk = first_night_of(dawdler);
    dawdler.think_ms += 3000;
    assert_true(first_night_of(dawdler) < brisk);
    assert_true(first_night_of(bot("staller", DOOR_PICKY, SHOPPER_NONE)) <= brisk);
}

TEST(mashing_refusing_and_shutting_the_door_at_once_do_not_win) {
    assert_int_equal(record_of(bot("masher", DOOR_EAGER, SHOPPER_RANDOM), PLAIN_RUNS).wins, 0);
    assert_int_equal(record_of(bot("refuser", DOOR_EAGER, SHOPPER_RANDOM), PLAIN_RUNS).score, 0);
    assert_true(record_of(bot("regular", DOOR_HASTY, SHOPPER_RANDOM), PLAIN_RUNS).score <
                record_of(bot("regular", DOOR_PICKY, SHOPPER_RANDOM), PLAIN_RUNS).score);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planner_can_win_and_can_lose_and_beats_plainer_habits),
        cmocka_unit_test(nobody_wins_without_shopping),
        cmocka_unit_test(being_picky_raises_the_takings_by_a_quarter_with_no_staff),
        cmocka_unit_test(a_novice_who_lets_in_every_vip_mostly_pays_the_first_rent),
        cmocka_unit_test(stalling_gains_nothing),
        cmocka_unit_test(mashing_refusing_and_shutting_the_door_at_once_do_not_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
