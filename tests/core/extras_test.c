// The entourage, Happy Hour, the clock, and what After Hours deals.
#include "check.h"
#include "stage.h"

enum { TIMER_TICKS = 6 * TICK_RATE };

static Turn turn_of(const Stage *stage, EventKind kind) {
    return stage_event(stage, kind).turn;
}

TEST(an_entourage_pays_200_to_1600_unmultiplied_for_right_calls_of_either_kind) {
    Rules rules = after_hours_rules();
    rules.meter.start = 110;
    Stage stage = stage_start(rules, "e1x1x1");
    assert_int_equal(stage_right(&stage).entourage_points, 0);
    assert_int_equal(turn_of(&stage, EVENT_ENTOURAGE), TURN_STARTED);
    static const int points[] = {200 + 15 * 4, 400, 800 + 15 * 2 * 4, 1600};
    for (int i = 0; i < COUNT_OF(points); i++) {
        const Call call = stage_right(&stage);
        assert_int_equal(call.entourage_place, i + 1);
        assert_int_equal(call.points, points[i]);
    }
    assert_int_equal(turn_of(&stage, EVENT_ENTOURAGE), TURN_COMPLETED);
    assert_int_equal(stage_right(&stage).entourage_points, 0);
}

TEST(a_wrong_call_ends_an_entourage_and_what_it_paid_stays) {
    Stage stage = stage_start(stage_rules(1), "e111");
    stage_play(&stage, 2);
    assert_int_equal(stage_wrong(&stage).score, 202);
    assert_int_equal(turn_of(&stage, EVENT_ENTOURAGE), TURN_LOST);
    assert_int_equal(stage_right(&stage).points, 1);
}

// The next cat's call still pays on the tick before `tick`, and does not on it.
static void assert_entourage_leaves_at(Stage stage, int tick) {
    stage_wait_until(&stage, tick - 1);
    Stage late = stage;
    assert_true(stage_right(&stage).entourage_points > 0);
    stage_wait_until(&late, tick);
    assert_int_equal(turn_of(&late, EVENT_ENTOURAGE), TURN_LOST);
    assert_int_equal(stage_right(&late).entourage_points, 0);
}

TEST(an_entourage_has_6_seconds_for_all_its_cats) {
    Stage stage = stage_start(after_hours_rules(), "e111");
    stage_play(&stage, 3);
    assert_entourage_leaves_at(stage, TIMER_TICKS);
}

TEST(an_entourages_timer_waits_for_a_list_change) {
    Rules rules = stage_rules(1);
    rules.list.every = 6;
    Stage stage = stage_start(rules, "11111e");
    stage_play(&stage, 6);
    assert_entourage_leaves_at(stage, 5 * DOOR_TICKS + TIMER_TICKS + LIST_TICKS);
}

TEST(an_entourage_that_nobody_could_finish_is_a_conflict) {
    Rules rules = after_hours_rules();
    Error error;
    rules.entourage.timer_ms = 1004; // four cats at 30 ticks each
    assert_string_equal(rules_find_conflict(&rules, &error)->key, "timer");
    rules.entourage.timer_ms = 1005;
    assert_null(rules_find_conflict(&rules, &error));
    Stage stage = stage_start(rules, "e1111");
    stage_play(&stage, 5);
    assert_int_equal(turn_of(&stage, EVENT_ENTOURAGE), TURN_COMPLETED);
}

static Stage happy_stage(const char *queue) {
    Rules rules = stage_rules(100);
    rules.meter.start = 100;
    rules.happy_hour.cats = 8;
    return stage_start(rules, queue);
}

TEST(happy_hour_needs_100_of_the_meter_and_spends_30) {
    Stage stage = happy_stage("");
    Stage short_of_it = stage;
    stage_press(&stage, ACTION_HAPPY_HOUR);
    assert_int_equal(turn_of(&stage, EVENT_HAPPY_HOUR), TURN_STARTED);
    assert_int_equal(stage.run.state.meter, 70 * METER_POINT);

    short_of_it.run.state.meter--;
    stage_press(&short_of_it, ACTION_HAPPY_HOUR);
    assert_int_equal(short_of_it.events.count, 0);
    assert_int_equal(short_of_it.run.state.meter, 100 * METER_POINT - 1);
}

TEST(happy_hour_doubles_the_next_eight_cats_guests_or_not) {
    Stage stage = happy_stage("1x1x1xx11");
    stage_press(&stage, ACTION_HAPPY_HOUR);
    assert_int_equal(stage_play(&stage, 8), 4 * 200);
    assert_int_equal(turn_of(&stage, EVENT_HAPPY_HOUR), TURN_COMPLETED);
    assert_int_equal(stage_right(&stage).points, 100);
}

TEST(a_wrong_call_ends_happy_hour_with_no_refund) {
    Stage stage = happy_stage("11");
    stage_press(&stage, ACTION_HAPPY_HOUR);
    assert_int_equal(stage_wrong(&stage).meter, 70 * METER_POINT);
    assert_int_equal(turn_of(&stage, EVENT_HAPPY_HOUR), TURN_LOST);
    assert_int_equal(stage_right(&stage).points, 100);
}

TEST(happy_hour_cannot_be_bought_during_one_or_under_rules_without_it) {
    Stage during = happy_stage("333");
    stage_press(&during, ACTION_HAPPY_HOUR);
    stage_play(&during, 3);
    Stage without = during;
    without.run.setup.rules.happy_hour.cats = 0;
    without.run.state.happy_cats = 0;
    stage_press(&during, ACTION_HAPPY_HOUR);
    stage_press(&without, ACTION_HAPPY_HOUR);
    assert_int_equal(during.run.state.meter, 115 * METER_POINT);
    assert_int_equal(during.run.state.happy_cats, 5);
    assert_int_equal(without.run.state.meter, 115 * METER_POINT);
}

TEST(happy_hour_doubles_a_gift_but_not_a_tip_or_an_entourage) {
    Stage stage = happy_stage("gte1");
    stage_press(&stage, ACTION_HAPPY_HOUR);
    assert_int_equal(stage_right(&stage).gift_points, 2 * 25);
    stage_right(&stage);
    stage_press(&stage, ACTION_CATCH);
    assert_int_equal(stage_event(&stage, EVENT_TIP).tip.payout.points, 5);
    stage_right(&stage);
    assert_int_equal(stage_right(&stage).points, 2 * 100 + 200);
}

static Stage after_hours(uint64_t seed) {
    const RunSetup setup = run_of(&after_hours_mode, DIFFICULTY_NORMAL, seed);
    Stage stage;
    run_start(&stage.run, &setup, &stage.events);
    return stage;
}

TEST(the_clock_waits_for_nothing_and_its_last_tick_counts) {
    enum { END = 180 * TICK_RATE };
    Stage stage = after_hours(1);
    while (stage.run.state.tick < END - 4 * TICK_RATE) {
        stage_right(&stage);
    }
    assert_true(stage.run.state.list_changes > 10);
    stage_wait_until(&stage, END - 1);
    const Call last = stage_right(&stage);
    assert_int_equal(stage_event(&stage, EVENT_END).tick, END);
    assert_int_equal(stage.run.state.ending, ENDING_TIME);
    assert_int_equal(stage.run.state.score, last.score);
}

TEST(the_drain_of_after_hours_stays_at_1_a_second) {
    const Rules rules = after_hours_rules();
    assert_int_equal(meter_drained_by(&rules, 180 * TICK_RATE), 180 * METER_POINT);
}

TEST(even_a_slow_player_meets_five_vip_rows_and_cats_that_match_them_all) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Stage stage = after_hours(seed);
        int guests[SECTION_ROWS_MAX + 1] = {0};
        while (stage.run.state.calls < 60) {
            const Verdict verdict = stage_right(&stage).verdict;
            guests[verdict.vip_rows] += verdict.worth > 0;
        }
        for (int matches = 1; matches <= SECTION_ROWS_MAX; matches++) {
            assert_true(guests[matches] > 0);
        }
        const AttributeSet vip = section_attributes(&stage.run.state.list.sides[SIDE_VIP]);
        assert_int_equal(catalogue_slots(&shipped()->catalogue, vip), (1U << SLOT_COUNT) - 1);
    }
}

static int code_of(Presents presents) {
    return presents.sprigs << 3 | presents.gift << 2 | presents.tip << 1 | presents.ticket;
}

TEST(presents_follow_from_the_seed_whatever_the_player_does) {
    Stage careful = after_hours(7);
    Stage sloppy = after_hours(7);
    Stage other_seed = after_hours(8);
    int differences = 0;
    for (int cat = 0; cat < 150; cat++) {
        const int brought = code_of(stage_right(&careful).presents);
        differences += code_of(stage_right(&other_seed).presents) != brought;
        if (cat % 7 == 6) {
            stage_wrong(&sloppy);
        } else {
            assert_int_equal(code_of(stage_right(&sloppy).presents), brought);
        }
        stage_press(&sloppy, ACTION_CATCH);
        stage_wait_until(&sloppy, sloppy.run.state.tick + cat % 50);
    }
    assert_true(differences > 20);
}

static void assert_one_in(int count, int every, int total) {
    assert_in_range(count * every, total * 95 / 100, total * 105 / 100);
}

TEST(presents_come_only_with_vips_and_as_often_as_the_rules_say) {
    enum { CATS = 24000 };
    const Rules rules = after_hours_rules();
    PresentDealer dealer = presents_start(&rules, 1);
    int catnip = 0;
    int gifts = 0;
    int tips = 0;
    int tickets = 0;
    unsigned bunches = 0;
    for (int i = 0; i < CATS / 2; i++) {
        assert_int_equal(code_of(presents_next(&dealer, &rules, false)), 0);
        const Presents presents = presents_next(&dealer, &rules, true);
        catnip += presents.sprigs > 0;
        gifts += presents.gift;
        tips += presents.tip;
        tickets += presents.ticket;
        bunches |= 1U << presents.sprigs;
    }
    assert_one_in(catnip, rules.catnip.every, CATS / 2);
    assert_one_in(gifts, rules.gifts.every, CATS / 2);
    assert_one_in(tips, rules.tips.every, CATS / 2);
    assert_one_in(tickets, rules.entourage.every, CATS);
    assert_int_equal(bunches, 0x3f); // each of 0 to 5 sprigs
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entourage_pays_200_to_1600_unmultiplied_for_right_calls_of_either_kind),
        cmocka_unit_test(a_wrong_call_ends_an_entourage_and_what_it_paid_stays),
        cmocka_unit_test(an_entourage_has_6_seconds_for_all_its_cats),
        cmocka_unit_test(an_entourages_timer_waits_for_a_list_change),
        cmocka_unit_test(an_entourage_that_nobody_could_finish_is_a_conflict),
        cmocka_unit_test(happy_hour_needs_100_of_the_meter_and_spends_30),
        cmocka_unit_test(happy_hour_doubles_the_next_eight_cats_guests_or_not),
        cmocka_unit_test(a_wrong_call_ends_happy_hour_with_no_refund),
        cmocka_unit_test(happy_hour_cannot_be_bought_during_one_or_under_rules_without_it),
        cmocka_unit_test(happy_hour_doubles_a_gift_but_not_a_tip_or_an_entourage),
        cmocka_unit_test(the_clock_waits_for_nothing_and_its_last_tick_counts),
        cmocka_unit_test(the_drain_of_after_hours_stays_at_1_a_second),
        cmocka_unit_test(even_a_slow_player_meets_five_vip_rows_and_cats_that_match_them_all),
        cmocka_unit_test(presents_follow_from_the_seed_whatever_the_player_does),
        cmocka_unit_test(presents_come_only_with_vips_and_as_often_as_the_rules_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
