// Whole games for two: who wins, their replays, and small samples of what `velvet-sim balance`
// measures.
#include "check.h"
#include "recording.h"
#include "trial.h"

enum { MATCHES = 60, CO_OP_RUNS = 21 };

typedef struct {
    BotStyle style;
    int handicap;
} Entrant;

static Runner runner;

static Entrant bot(const char *name) {
    return (Entrant){.style = trial_bot(name)};
}

static void start(const Mode *mode, const Entrant *first, const Entrant *second, uint64_t seed) {
    Plan plan = {mode, .seed = seed, .bot = &first->style,
                 .players = {{.handicap = first->handicap}, {.handicap = second->handicap}}};
    memcpy(plan.players[1].bot, second->style.name, BOT_NAME_SIZE);
    const PlaythroughSetup setup = set_up(plan);
    runner_start(&runner, &setup);
    runner_use_bot(&runner, 0, &first->style, seed);
    runner_use_bot(&runner, 1, &second->style, seed);
}

static int percent_won(Entrant first, Entrant second) {
    int wins = 0;
    for (uint64_t seed = 1; seed <= MATCHES; seed++) {
        start(&versus_mode, &first, &second, seed);
        runner_finish(&runner);
        wins += match_winner(&runner.playthrough.match) == 0;
    }
    return 100 * wins / MATCHES;
}

static Totals median_together(const char *first, const char *second) {
    const Entrant entrants[] = {bot(first), bot(second)};
    int64_t scores[CO_OP_RUNS];
    int64_t ticks[CO_OP_RUNS];
    for (int i = 0; i < CO_OP_RUNS; i++) {
        start(&co_op_mode, &entrants[0], &entrants[1], (uint64_t)i + 1);
        runner_finish(&runner);
        scores[i] = playthrough_totals(&runner.playthrough).score;
        ticks[i] = playthrough_ticks(&runner.playthrough);
    }
    return (Totals){trial_median(scores, CO_OP_RUNS),
                    .ticks = (int)trial_median(ticks, CO_OP_RUNS)};
}

static int winner_of(Ending first, int64_t first_score, Ending second, int64_t second_score) {
    static Run doors[DOORS_MAX];
    Match match = {0};
    doors[0].state = (RunState){.ending = first, .score = first_score};
    doors[1].state = (RunState){.ending = second, .score = second_score};
    assert_true(match_close_round(&match, doors));
    return match.rounds[0].winner;
}

TEST(the_first_empty_meter_loses_and_of_two_the_lower_score) {
    assert_int_equal(winner_of(ENDING_EMPTY, 900, ENDING_OUTLASTED, 5), 1);
    assert_int_equal(winner_of(ENDING_OUTLASTED, 5, ENDING_EMPTY, 900), 0);
    assert_int_equal(winner_of(ENDING_EMPTY, 6, ENDING_EMPTY, 5), 0);
    assert_int_equal(winner_of(ENDING_EMPTY, 5, ENDING_EMPTY, 6), 1);
    assert_int_equal(winner_of(ENDING_EMPTY, 5, ENDING_EMPTY, 5), NOBODY);
}

TEST(two_who_never_press_draw_each_round_but_not_for_ever) {
    const PlaythroughSetup setup = set_up((Plan){.mode = &versus_mode});
    runner_start(&runner, &setup);
    runner_finish(&runner);
    assert_int_equal(runner.playthrough.match.round_count, MATCH_ROUNDS_MAX);
    assert_int_equal(match_winner(&runner.playthrough.match), NOBODY);
}

static AttributeSet cats_met[DOORS_MAX][400];
static int cats_counted[DOORS_MAX];

static void note_cat(void *context, const Run *run, const Event *event) {
    const int door = run->setup.player - 1;
    (void)context;
    if (event->kind == EVENT_CAT && runner.playthrough.round == 0 &&
        cats_counted[door] < COUNT_OF(cats_met[0])) {
        cats_met[door][cats_counted[door]++] = event->cat;
    }
}

TEST(both_doors_meet_the_same_cats_at_their_own_pace_whatever_the_handicap) {
    const Entrant slow = {trial_bot("learner"), HANDICAP_MAX};
    const Entrant quick = bot("veteran");
    start(&versus_mode, &slow, &quick, 3);
    runner_listen(&runner, (Listener){note_cat, NULL});
    runner_finish(&runner);
    assert_in_range(cats_counted[0], 20, cats_counted[1] - 1);
    assert_memory_equal(cats_met[0], cats_met[1], (size_t)cats_counted[0] * sizeof(AttributeSet));
}

TEST(a_replay_of_either_mode_verifies_and_gives_the_same_log) {
    const Mode *const modes[] = {&versus_mode, &co_op_mode};
    const Entrant first = {trial_bot("regular"), 2};
    const Entrant second = bot("veteran");
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Moves moves = {0};
        Recording recording = {0};
        Error error;
        start(modes[i], &first, &second, 5);
        runner.recording = &moves;
        runner_listen(&runner, log_listener(&recording.log));
        runner_finish(&runner);
        recording_finish(&recording, &runner);
        Replay *replay = decode(&recording.file);
        assert_succeeds(replay_verify(replay, NULL, &error), error);
        Bytes log = log_of(replay);
        assert_int_equal(log.size, recording.log.size);
        assert_memory_equal(log.data, recording.log.data, log.size);
        bytes_free(&log);
        replay_free(replay);
        recording_free(&recording);
        moves_free(&moves);
    }
}

TEST(equals_share_their_matches_and_the_stronger_wins) {
    assert_in_range(percent_won(bot("regular"), bot("regular")), 35, 65);
    assert_in_range(percent_won(bot("expert"), bot("regular")), 85, 100);
    assert_in_range(percent_won(bot("regular"), bot("novice")), 85, 100);
}

TEST(the_suggested_handicap_makes_a_match_of_it) {
    static const char *const names[] = {"novice", "regular", "expert"};
    for (int i = 0; i + 1 < COUNT_OF(names); i++) {
        Entrant weaker = bot(names[i]);
        const Entrant stronger = bot(names[i + 1]);
        weaker.handicap = handicap_suggested(weaker.style.standard, stronger.style.standard, 0);
        assert_in_range(percent_won(weaker, stronger), 30, 70);
    }
    assert_int_equal(handicap_suggested(0, 25000, 0), 0);
    assert_int_equal(handicap_suggested(6000, 6000, 4), 2);
}

TEST(choosing_by_both_meters_beats_any_one_habit) {
    for (WhistlePolicy habit = WHISTLES_WISELY + 1; habit < WHISTLE_POLICY_COUNT; habit++) {
        Entrant creature = bot("regular");
        creature.style.whistles = habit;
        assert_in_range(percent_won(creature, bot("regular")), 0, 35);
    }
}

TEST(two_regulars_last_three_to_six_minutes_and_an_expert_lifts_a_novice) {
    assert_in_range(median_together("regular", "regular").ticks, 180 * TICK_RATE, 360 * TICK_RATE);
    assert_true(2 * median_together("novice", "expert").score >=
                3 * median_together("novice", "novice").score);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_empty_meter_loses_and_of_two_the_lower_score),
        cmocka_unit_test(two_who_never_press_draw_each_round_but_not_for_ever),
        cmocka_unit_test(both_doors_meet_the_same_cats_at_their_own_pace_whatever_the_handicap),
        cmocka_unit_test(a_replay_of_either_mode_verifies_and_gives_the_same_log),
        cmocka_unit_test(equals_share_their_matches_and_the_stronger_wins),
        cmocka_unit_test(the_suggested_handicap_makes_a_match_of_it),
        cmocka_unit_test(choosing_by_both_meters_beats_any_one_habit),
        cmocka_unit_test(two_regulars_last_three_to_six_minutes_and_an_expert_lifts_a_novice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
