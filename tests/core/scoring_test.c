// What each call does to the meter, the combo and the score.
#include "check.h"
#include "shipped.h"

static const char *const plain = "fur:tabby";
static const char *const one_vip = "fur:tabby, hat:top";
static const char *const two_vip = "fur:tabby, hat:top, neck:bowtie";
static const char *const three_vip = "fur:tabby, hat:top, neck:bowtie, held:fish";
static const char *const four_vip = "fur:tabby, hat:top, eyes:monocle, neck:bowtie, held:fish";
static const char *const one_banned = "fur:tabby, eyes:shades";
static const char *const two_banned = "fur:tabby, eyes:shades, hat:viking";
static const char *const three_banned = "fur:tabby, eyes:shades, hat:viking, neck:bell";
static const char *const four_banned = "fur:tabby, eyes:shades, hat:viking, neck:bell, held:yarn";

static Meter points(int whole) {
    return whole * METER_POINT;
}

static Run start(Difficulty difficulty) {
    const RunSetup setup = classic(difficulty, 1);
    Run run;
    Events events;
    run_start(&run, &setup, &events);
    return run;
}

// Puts that cat at the door, with the meter at that level, and makes the call.
static Call call_at(Run *run, Meter meter, const char *cat, Action action) {
    wait_for_cat(run);
    run->state.list = list_of("hat:top, eyes:monocle, neck:bowtie, held:fish",
                              "hat:viking, eyes:shades, neck:bell, held:yarn");
    run->state.queue[0].cat = wearing(cat);
    run->state.meter = meter;
    Events events;
    run_step(run, action, &events);
    assert_int_equal(events.items[0].kind, EVENT_CALL);
    return events.items[0].call;
}

static Call admit_first(Meter meter, const char *cat) {
    Run run = start(DIFFICULTY_NORMAL);
    return call_at(&run, meter, cat, ACTION_ADMIT);
}

static Run with_combo(int combo) {
    Run run = start(DIFFICULTY_NORMAL);
    for (int i = 0; i < combo; i++) {
        call_at(&run, points(30), one_vip, ACTION_ADMIT);
    }
    return run;
}

// On every difficulty, which must agree.
static void assert_worth(const char *cat, int worth) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Run run = start(difficulty);
        const Call call = call_at(&run, points(60), cat, ACTION_ADMIT);
        assert_int_equal(call.verdict.worth, worth);
        assert_int_equal(call.meter, points(60 + worth));
    }
}

TEST(a_run_starts_at_meter_45_with_no_score) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Run run = start(difficulty);
        assert_int_equal(run.state.meter, points(45));
        assert_int_equal(run_zone(&run), ZONE_1X);
        assert_int_equal(run.state.score, 0);
        assert_int_equal(run.state.combo, 0);
    }
}

TEST(each_vip_match_is_worth_5) {
    assert_worth(one_vip, 5);
    assert_worth(two_vip, 10);
    assert_worth(three_vip, 15);
}

TEST(four_vip_matches_are_worth_no_more_than_three) {
    assert_worth(four_vip, 15);
    assert_int_equal(admit_first(points(30), four_vip).payout.points, 15);
}

TEST(a_cat_on_neither_side_costs_5) {
    assert_worth(plain, -5);
    assert_worth("fur:calico, hat:crown, eyes:mask, neck:scarf, held:rose", -5);
}

TEST(banned_matches_cost_10_then_15_then_20) {
    assert_worth(one_banned, -10);
    assert_worth(two_banned, -15);
    assert_worth(three_banned, -20);
}

TEST(four_banned_matches_cost_no_more_than_three) {
    assert_worth(four_banned, -20);
}

TEST(one_banned_attribute_outweighs_three_vip_ones) {
    const char *cat = "fur:tabby, hat:top, neck:bowtie, held:fish, eyes:shades";
    assert_worth(cat, -10);
    const Call call = admit_first(points(60), cat);
    assert_false(call.right);
    assert_int_equal(call.score, 0);
    assert_int_equal(call.verdict.matched[SIDE_VIP], wearing("hat:top, neck:bowtie, held:fish"));
    assert_int_equal(call.verdict.matched[SIDE_BANNED], wearing("eyes:shades"));
}

TEST(a_row_of_two_attributes_needs_both) {
    GuestList list = {0};
    section_add(&list.sides[SIDE_VIP], &shipped()->catalogue, wearing("hat:top, held:fish"));
    const Rules *rules = rules_of(&classic_mode, DIFFICULTY_NORMAL);
    assert_int_equal(guest_list_judge(&list, rules, wearing(one_vip)).worth, -5);
    assert_int_equal(guest_list_judge(&list, rules, wearing(three_vip)).worth, 5);
}

TEST(each_multiplier_begins_exactly_at_its_marker) {
    static const struct {
        Meter meter;
        Zone zone;
        int multiplier;
    } levels[] = {
        {1, ZONE_DANGER, 1},     {24990000, ZONE_DANGER, 1}, {24999999, ZONE_DANGER, 1},
        {25000000, ZONE_1X, 1},  {49990000, ZONE_1X, 1},     {49999999, ZONE_1X, 1},
        {50000000, ZONE_2X, 2},  {74990000, ZONE_2X, 2},     {74999999, ZONE_2X, 2},
        {75000000, ZONE_3X, 3},  {99990000, ZONE_3X, 3},     {99999999, ZONE_3X, 3},
        {100000000, ZONE_4X, 4}, {120000000, ZONE_4X, 4},
    };
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int i = 0; i < COUNT_OF(levels); i++) {
            Run run = start(difficulty);
            assert_int_equal(meter_zone(&run.setup.rules, levels[i].meter), levels[i].zone);
            const Call call = call_at(&run, levels[i].meter, one_vip, ACTION_ADMIT);
            assert_int_equal(call.multiplier, levels[i].multiplier);
            assert_int_equal(call.payout.points, 5 * levels[i].multiplier);
        }
    }
}

TEST(three_matches_at_70_pay_30_and_lift_the_meter_to_85_and_3x) {
    Run run = start(DIFFICULTY_NORMAL);
    const Call call = call_at(&run, points(70), three_vip, ACTION_ADMIT);
    assert_int_equal(call.multiplier, 2);
    assert_int_equal(call.meter, points(85));
    assert_int_equal(run.state.score, 30);
    assert_int_equal(run_zone(&run), ZONE_3X);
}

TEST(the_meter_stops_at_120_and_the_cat_still_pays_in_full) {
    assert_int_equal(admit_first(points(105) - 1, three_vip).meter, points(120) - 1);
    assert_int_equal(admit_first(points(105), three_vip).meter, points(120));
    assert_int_equal(admit_first(points(110), three_vip).meter, points(120));
    assert_int_equal(admit_first(points(120), three_vip).meter, points(120));
    assert_int_equal(admit_first(points(120), three_vip).payout.points, 60);
}

TEST(multiplier_and_combo_never_change_what_the_meter_gains_or_loses) {
    Run run = with_combo(8);
    assert_int_equal(call_at(&run, points(101), two_vip, ACTION_ADMIT).meter, points(111));
    assert_int_equal(call_at(&run, points(101), one_banned, ACTION_ADMIT).meter, points(91));
}

TEST(three_5_point_cats_at_1x_pay_5_10_and_15) {
    Run run = start(DIFFICULTY_NORMAL);
    assert_int_equal(call_at(&run, points(30), one_vip, ACTION_ADMIT).payout.points, 5);
    assert_int_equal(call_at(&run, points(35), one_vip, ACTION_ADMIT).payout.points, 10);
    assert_int_equal(call_at(&run, points(40), one_vip, ACTION_ADMIT).payout.points, 15);
    assert_int_equal(run.state.score, 30);
}

TEST(the_multiplier_applies_to_the_combo_bonus_too) {
    Run run = with_combo(2);
    const Payout payout = call_at(&run, points(80), three_vip, ACTION_ADMIT).payout;
    assert_int_equal(payout.base, 15);
    assert_int_equal(payout.combo_bonus, 10);
    assert_int_equal(payout.boost.meter, 3);
    assert_int_equal(payout.points, 75);
}

TEST(the_bonus_stops_growing_at_combo_10_while_the_count_goes_on) {
    Run run = with_combo(8);
    static const int bonuses[] = {40, 45, 45, 45};
    for (int i = 0; i < COUNT_OF(bonuses); i++) {
        const Call call = call_at(&run, points(30), one_vip, ACTION_ADMIT);
        assert_int_equal(call.combo, 9 + i);
        assert_int_equal(call.payout.combo_bonus, bonuses[i]);
    }
}

TEST(a_cap_of_0_lets_the_bonus_grow_for_ever) {
    Rules rules = *rules_of(&classic_mode, DIFFICULTY_NORMAL);
    rules.combo.cap = 0;
    assert_int_equal(score_combo_bonus(&rules, 101), 500);
}

TEST(letting_in_a_cat_of_negative_worth_resets_the_combo_and_keeps_the_score) {
    const char *const cats[] = {plain, one_banned};
    for (int i = 0; i < COUNT_OF(cats); i++) {
        Run run = with_combo(3);
        assert_false(call_at(&run, points(60), cats[i], ACTION_ADMIT).right);
        assert_int_equal(run.state.combo, 0);
        assert_int_equal(run.state.score, 30);
        assert_int_equal(call_at(&run, points(30), one_vip, ACTION_ADMIT).payout.points, 5);
    }
}

TEST(turning_away_a_guest_resets_the_combo_and_moves_nothing_else) {
    Run run = with_combo(3);
    const Call call = call_at(&run, points(60), three_vip, ACTION_REFUSE);
    assert_false(call.right);
    assert_int_equal(call.meter, points(60));
    assert_int_equal(run.state.combo, 0);
    assert_int_equal(run.state.score, 30);
}

TEST(rightly_turning_a_cat_away_moves_nothing_at_all) {
    const char *const cats[] = {plain, three_banned};
    for (int i = 0; i < COUNT_OF(cats); i++) {
        Run run = with_combo(3);
        const Call call = call_at(&run, points(60), cats[i], ACTION_REFUSE);
        assert_true(call.right);
        assert_int_equal(call.meter, points(60));
        assert_int_equal(run.state.combo, 3);
        assert_int_equal(run.state.score, 30);
    }
}

TEST(a_run_counts_its_calls_and_remembers_its_best_combo) {
    Run run = with_combo(4);
    call_at(&run, points(60), plain, ACTION_REFUSE);
    call_at(&run, points(60), plain, ACTION_ADMIT);
    call_at(&run, points(60), one_vip, ACTION_ADMIT);
    assert_int_equal(run.state.calls, 7);
    assert_int_equal(run.state.right_calls, 6);
    assert_int_equal(run.state.best_combo, 4);
}

TEST(a_cat_that_empties_the_meter_ends_the_run_with_its_score) {
    const Meter levels[] = {points(20), points(3)};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Run run = with_combo(3);
        assert_int_equal(call_at(&run, levels[i], three_banned, ACTION_ADMIT).meter, 0);
        assert_int_equal(run.state.ending, ENDING_EMPTY);
        assert_int_equal(run.state.score, 30);
    }
}

TEST(a_guest_let_in_on_the_last_tick_saves_the_run) {
    Run run = start(DIFFICULTY_NORMAL);
    call_at(&run, 1, one_vip, ACTION_ADMIT);
    assert_int_equal(run.state.ending, ENDING_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_starts_at_meter_45_with_no_score),
        cmocka_unit_test(each_vip_match_is_worth_5),
        cmocka_unit_test(four_vip_matches_are_worth_no_more_than_three),
        cmocka_unit_test(a_cat_on_neither_side_costs_5),
        cmocka_unit_test(banned_matches_cost_10_then_15_then_20),
        cmocka_unit_test(four_banned_matches_cost_no_more_than_three),
        cmocka_unit_test(one_banned_attribute_outweighs_three_vip_ones),
        cmocka_unit_test(a_row_of_two_attributes_needs_both),
        cmocka_unit_test(each_multiplier_begins_exactly_at_its_marker),
        cmocka_unit_test(three_matches_at_70_pay_30_and_lift_the_meter_to_85_and_3x),
        cmocka_unit_test(the_meter_stops_at_120_and_the_cat_still_pays_in_full),
        cmocka_unit_test(multiplier_and_combo_never_change_what_the_meter_gains_or_loses),
        cmocka_unit_test(three_5_point_cats_at_1x_pay_5_10_and_15),
        cmocka_unit_test(the_multiplier_applies_to_the_combo_bonus_too),
        cmocka_unit_test(the_bonus_stops_growing_at_combo_10_while_the_count_goes_on),
        cmocka_unit_test(a_cap_of_0_lets_the_bonus_grow_for_ever),
        cmocka_unit_test(letting_in_a_cat_of_negative_worth_resets_the_combo_and_keeps_the_score),
        cmocka_unit_test(turning_away_a_guest_resets_the_combo_and_moves_nothing_else),
        cmocka_unit_test(rightly_turning_a_cat_away_moves_nothing_at_all),
        cmocka_unit_test(a_run_counts_its_calls_and_remembers_its_best_combo),
        cmocka_unit_test(a_cat_that_empties_the_meter_ends_the_run_with_its_score),
        cmocka_unit_test(a_guest_let_in_on_the_last_tick_saves_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
