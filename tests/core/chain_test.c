// The formula and the chain: its shapes and resets, catnip and gifts, and huge scores.
#include "check.h"
#include "stage.h"

enum { GAUGE_TICKS = 3 * TICK_RATE };

static Rules counting(ChainReset reset) {
    Rules rules = stage_rules(100);
    rules.chain.shape = SHAPE_COUNT;
    rules.chain.reset = (int)reset;
    return rules;
}

static int last_press(const Stage *stage) {
    return stage->run.state.tick - 1;
}

// The chain holds for an action on the tick before `tick`, and is gone for one on it.
static void assert_breaks_at(Stage stage, int tick) {
    const int64_t chain = stage_chain(&stage);
    assert_true(chain > THOUSAND);
    stage_wait_until(&stage, tick - 1);
    assert_int_equal(stage_chain(&stage), chain);
    stage_wait_until(&stage, tick);
    assert_int_equal(stage_chain(&stage), THOUSAND);
    const Multiplier lost = stage_event(&stage, EVENT_CHAIN_BROKEN).lost;
    assert_int_equal(lost.whole * THOUSAND + lost.milli, chain);
}

TEST(each_shape_gives_its_totals) {
    static const struct {
        ChainShape shape;
        int base, cap, events, total;
    } rows[] = {
        {SHAPE_FLAT, 100, 0, 10, 1000},   {SHAPE_COUNT, 100, 0, 10, 5500},
        {SHAPE_COUNT, 100, 0, 20, 21000}, {SHAPE_COUNT, 100, 5, 10, 4000},
        {SHAPE_COUNT, 100, 5, 20, 9000},  {SHAPE_DOUBLE, 100, 8, 10, 6300},
        {SHAPE_DOUBLE, 200, 0, 1, 200},   {SHAPE_DOUBLE, 200, 0, 2, 600},
        {SHAPE_DOUBLE, 200, 0, 3, 1400},  {SHAPE_DOUBLE, 200, 0, 4, 3000},
        {SHAPE_STEP, 25, 8, 10, 500},     {SHAPE_STEP, 25, 8, 20, 1625},
        {SHAPE_STEP, 25, 8, 28, 2975},    {SHAPE_STEP, 25, 8, 40, 5375},
    };
    for (ChainReset reset = 0; reset <= RESET_NEVER; reset++) {
        for (int i = 0; i < COUNT_OF(rows); i++) {
            Rules rules = stage_rules(rows[i].base);
            rules.chain.shape = (int)rows[i].shape;
            rules.chain.every = 4;
            rules.chain.cap = rows[i].cap;
            rules.chain.reset = (int)reset;
            Stage stage = stage_start(rules, "");
            assert_int_equal(stage_play(&stage, rows[i].events), rows[i].total);
        }
    }
}

TEST(after_hours_pays_by_matches_and_moves_the_meter_as_classic_does) {
    static const int bases[] = {15, 30, 50, 75, 105};
    static const int worths[] = {5, 10, 15, 15, 15};
    static const int points[] = {15, 30, 50 * 2, 75 * 2 * 2, 105 * 2 * 3};
    Stage stage = stage_start(after_hours_rules(), "12345");
    for (int i = 0; i < COUNT_OF(bases); i++) {
        const Call call = stage_right(&stage);
        assert_int_equal(call.payout.base, bases[i]);
        assert_int_equal(call.meter - call.meter_before, worths[i] * METER_POINT);
        assert_int_equal(call.points, points[i]);
    }
}

TEST(after_hours_gains_1_every_fourth_right_call_up_to_8) {
    Stage stage = stage_start(after_hours_rules(), "1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x");
    for (int calls = 1; calls <= 32; calls++) {
        stage_right(&stage);
        assert_int_equal(stage_chain(&stage), THOUSAND * int_min(1 + calls / 4, 8));
    }
}

TEST(a_chain_of_guests_is_kept_alive_but_not_lengthened_by_a_refusal) {
    Rules rules = counting(RESET_TIMER);
    rules.chain.counts = COUNTS_GUESTS;
    Stage stage = stage_start(rules, "1x1x");
    assert_int_equal(stage_play(&stage, 4), 100 + 200);
    assert_breaks_at(stage, last_press(&stage) + GAUGE_TICKS);
}

TEST(a_call_on_the_gauges_last_tick_keeps_the_chain_and_one_tick_later_does_not) {
    Stage in_time = stage_start(counting(RESET_TIMER), "");
    Stage late = in_time;
    stage_right(&in_time);
    stage_wait_until(&in_time, GAUGE_TICKS - 1);
    assert_int_equal(stage_right(&in_time).points, 200);
    assert_breaks_at(in_time, 2 * GAUGE_TICKS - 1);

    stage_right(&late);
    stage_wait_until(&late, GAUGE_TICKS);
    assert_int_equal(stage_right(&late).points, 100);
}

TEST(a_wrong_call_neither_fills_nor_empties_the_gauge_which_runs_through_its_stumble) {
    Stage stage = stage_start(counting(RESET_TIMER), "111x1");
    stage_play(&stage, 2);
    const int filled = last_press(&stage);
    assert_int_equal(stage_wrong(&stage).action, ACTION_REFUSE);
    assert_int_equal(stage_wrong(&stage).action, ACTION_ADMIT);
    assert_breaks_at(stage, filled + GAUGE_TICKS);
    assert_int_equal(stage_right(&stage).points, 300);
}

TEST(the_gauge_can_run_out_while_the_door_is_shut) {
    Stage stage = stage_start(counting(RESET_TIMER), "");
    stage_play(&stage, 2);
    const int filled = last_press(&stage);
    stage_wait_until(&stage, filled + GAUGE_TICKS - DOOR_TICKS - STUMBLE_TICKS);
    stage_wrong(&stage);
    assert_breaks_at(stage, filled + GAUGE_TICKS);
}

TEST(the_gauge_waits_for_a_list_change_but_not_for_the_door_or_a_stumble_before_it) {
    Rules rules = counting(RESET_TIMER);
    rules.list.every = 6;
    Stage right = stage_start(rules, "");
    stage_play(&right, 5);
    Stage wrong = right;
    const int fifth = last_press(&right);
    stage_right(&right);
    assert_breaks_at(right, last_press(&right) + GAUGE_TICKS + LIST_TICKS);
    stage_wrong(&wrong);
    assert_breaks_at(wrong, fifth + GAUGE_TICKS + LIST_TICKS);
}

TEST(only_its_own_reset_breaks_a_chain) {
    for (ChainReset reset = 0; reset <= RESET_NEVER; reset++) {
        Stage erring = stage_start(counting(reset), "");
        stage_play(&erring, 3);
        Stage idle = erring;
        stage_wrong(&erring);
        assert_int_equal(stage_count(&erring, EVENT_CHAIN_BROKEN), reset == RESET_WRONG_CALL);
        assert_int_equal(stage_right(&erring).points, reset == RESET_WRONG_CALL ? 100 : 400);
        stage_wait_until(&idle, 60 * TICK_RATE);
        assert_int_equal(stage_right(&idle).points, reset == RESET_TIMER ? 100 : 400);
    }
}

TEST(catnip_counts_from_the_next_cat_on_top_of_the_cap_until_the_reset) {
    Rules rules = counting(RESET_TIMER);
    rules.chain.cap = 2;
    Stage stage = stage_start(rules, "1CCc1");
    static const int points[] = {100, 200, 250, 300, 310};
    for (int i = 0; i < COUNT_OF(points); i++) {
        assert_int_equal(stage_right(&stage).points, points[i]);
    }
    assert_breaks_at(stage, last_press(&stage) + GAUGE_TICKS);
    stage_wait_until(&stage, 60 * TICK_RATE);
    assert_int_equal(stage.run.state.best_chain.whole, 3);
    assert_int_equal(stage.run.state.best_chain.milli, 100);
}

TEST(points_are_rounded_down_once_after_every_multiplier) {
    Rules rules = after_hours_rules();
    rules.meter.start = 80;
    Stage stage = stage_start(rules, "c1");
    stage_right(&stage);
    // 15 x 1.1 x 3 is 49.5. Rounding 16.5 first would give 48.
    assert_int_equal(stage_right(&stage).points, 49);
}

TEST(a_gift_pays_times_both_multipliers_beside_its_guest) {
    Rules rules = after_hours_rules();
    rules.meter.start = 80;
    rules.gifts.points = 25;
    Stage stage = stage_start(rules, "cxxg");
    const int64_t before = stage_play(&stage, 3);
    const Call call = stage_right(&stage);
    assert_int_equal(call.payout.points, 94); // 15 x 2.1 x 3
    assert_int_equal(call.gift_points, 157);  // 25 x 2.1 x 3
    assert_int_equal(call.points, 94 + 157);
    assert_int_equal(call.score, before + 94 + 157);
}

TEST(a_guest_who_is_turned_away_leaves_no_present) {
    Stage stage = stage_start(after_hours_rules(), "Cgte");
    for (int i = 0; i < 4; i++) {
        assert_int_equal(stage_wrong(&stage).score, 0);
        assert_int_equal(stage.events.count, 1);
        assert_int_equal(stage_chain(&stage), THOUSAND);
    }
}

TEST(a_score_is_exact_up_to_the_largest_there_is_and_then_stays) {
    Rules rules = stage_rules(1);
    rules.chain.shape = SHAPE_DOUBLE;
    Stage stage = stage_start(rules, "");
    assert_int_equal(stage_play(&stage, 62), POINTS_MAX / 2);
    assert_int_equal(stage_right(&stage).points, POINTS_MAX / 2 + 1);
    for (int i = 0; i < 10; i++) {
        const Call call = stage_right(&stage);
        assert_int_equal(call.points, POINTS_MAX);
        assert_int_equal(call.score, POINTS_MAX);
    }
}

TEST(a_fraction_of_a_huge_number_is_exact_or_saturates) {
    assert_int_equal(points_multiplied(4000000000000000999, (Multiplier){1, 999}),
                     7996000000000001997);
    assert_int_equal(points_multiplied(POINTS_MAX - 1, (Multiplier){1, 1}), POINTS_MAX);
    const Boost boost = {.meter = 4, .chain = {1, 0}, .happy_hour = 100};
    assert_int_equal(score_payout(POINTS_MAX / 399, 0, boost).points, POINTS_MAX);
}

TEST(a_gauge_that_no_call_could_reach_is_a_conflict) {
    Rules rules = counting(RESET_TIMER);
    Error error;
    rules.chain.gauge_ms = 254; // the door's 30 ticks
    assert_string_equal(rules_find_conflict(&rules, &error)->key, "gauge");
    rules.chain.gauge_ms = 255;
    assert_null(rules_find_conflict(&rules, &error));
    Stage stage = stage_start(rules, "");
    assert_int_equal(stage_play(&stage, 2), 100 + 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_gives_its_totals),
        cmocka_unit_test(after_hours_pays_by_matches_and_moves_the_meter_as_classic_does),
        cmocka_unit_test(after_hours_gains_1_every_fourth_right_call_up_to_8),
        cmocka_unit_test(a_chain_of_guests_is_kept_alive_but_not_lengthened_by_a_refusal),
        cmocka_unit_test(
            a_call_on_the_gauges_last_tick_keeps_the_chain_and_one_tick_later_does_not),
        cmocka_unit_test(
            a_wrong_call_neither_fills_nor_empties_the_gauge_which_runs_through_its_stumble),
        cmocka_unit_test(the_gauge_can_run_out_while_the_door_is_shut),
        cmocka_unit_test(
            the_gauge_waits_for_a_list_change_but_not_for_the_door_or_a_stumble_before_it),
        cmocka_unit_test(only_its_own_reset_breaks_a_chain),
        cmocka_unit_test(catnip_counts_from_the_next_cat_on_top_of_the_cap_until_the_reset),
        cmocka_unit_test(points_are_rounded_down_once_after_every_multiplier),
        cmocka_unit_test(a_gift_pays_times_both_multipliers_beside_its_guest),
        cmocka_unit_test(a_guest_who_is_turned_away_leaves_no_present),
        cmocka_unit_test(a_score_is_exact_up_to_the_largest_there_is_and_then_stays),
        cmocka_unit_test(a_fraction_of_a_huge_number_is_exact_or_saturates),
        cmocka_unit_test(a_gauge_that_no_call_could_reach_is_a_conflict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
