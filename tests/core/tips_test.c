// Tips: the four rules, drops, the cool-down, and how bots go after them.
#include "check.h"
#include "playthrough/bot.h"
#include "stage.h"

enum { FLIGHT_TICKS = 180, COOL_DOWN_TICKS = 72 };

static Rules tipping(TipRule rule, int value) {
    Rules rules = stage_rules(100);
    rules.tips.every = 1000; // so that only the queue's letters bring any
    rules.tips.rule = (int)rule;
    rules.tips.value = value;
    return rules;
}

static TipOutcome swipe(Stage *stage) {
    stage_press(stage, ACTION_CATCH);
    return stage_event(stage, EVENT_TIP).tip;
}

static TipOutcome catch_next(Stage *stage) {
    stage_right(stage);
    const TipOutcome thrown = stage_event(stage, EVENT_TIP).tip;
    assert_int_equal(thrown.result, TIP_THROWN);
    const TipOutcome caught = swipe(stage);
    assert_int_equal(caught.result, TIP_CAUGHT);
    assert_int_equal(caught.place, thrown.place);
    assert_int_equal(caught.score, thrown.score + caught.payout.points);
    assert_int_equal(caught.score, stage->run.state.score);
    return caught;
}

static void drop_next(Stage *stage) {
    const int64_t score = stage_right(stage).score;
    stage_wait_until(stage, stage_event(stage, EVENT_TIP).tick + FLIGHT_TICKS);
    assert_int_equal(stage_event(stage, EVENT_TIP).tip.result, TIP_DROPPED);
    assert_int_equal(stage->run.state.score, score);
}

TEST(the_ladder_of_after_hours_is_5_10_50_50) {
    static const int values[] = {5, 10, 50, 50};
    static const Fish fish[] = {FISH_SARDINE, FISH_MACKEREL, FISH_TUNA, FISH_TUNA};
    Stage stage = stage_start(after_hours_rules(), "tttt");
    for (int i = 0; i < COUNT_OF(values); i++) {
        const TipOutcome tip = catch_next(&stage);
        assert_int_equal(tip.payout.base, values[i]);
        assert_int_equal(tips_fish(tip.place), fish[i]);
    }
}

TEST(a_streak_of_10_is_worth_10_20_30) {
    Stage stage = stage_start(tipping(TIPS_STREAK, 10), "ttt");
    for (int points = 10; points <= 30; points += 10) {
        assert_int_equal(catch_next(&stage).payout.points, points);
        assert_int_equal(stage_chain(&stage), THOUSAND);
    }
}

TEST(add_one_takes_the_multiplier_to_2_3_4_past_its_cap) {
    Rules rules = tipping(TIPS_ADD_ONE, 10);
    rules.chain.cap = 1;
    Stage stage = stage_start(rules, "ttt");
    for (int chain = 2; chain <= 4; chain++) {
        assert_int_equal(catch_next(&stage).payout.points, 10 * (chain - 1));
        assert_int_equal(stage_chain(&stage), THOUSAND * chain);
    }
    assert_int_equal(stage_right(&stage).points, 400);
}

TEST(add_value_with_a_tip_of_100_takes_the_multiplier_to_101) {
    Stage stage = stage_start(tipping(TIPS_ADD_VALUE, 100), "t");
    assert_int_equal(catch_next(&stage).payout.points, 100);
    assert_int_equal(stage_right(&stage).points, 100 * 101);
}

TEST(a_tip_pays_times_both_multipliers_as_they_are_at_the_catch) {
    Rules rules = after_hours_rules();
    rules.meter.start = 68; // the guest who throws it lifts the meter to 3x
    Stage stage = stage_start(rules, "cxxt");
    stage_play(&stage, 3);
    assert_int_equal(catch_next(&stage).payout.points, 31); // 5 x 2.1 x 3
}

TEST(a_tip_can_be_caught_on_the_last_tick_of_its_flight_and_no_later) {
    Stage in_time = stage_start(tipping(TIPS_LADDER, 1), "t");
    stage_right(&in_time);
    stage_wait_until(&in_time, FLIGHT_TICKS - 1);
    Stage late = in_time;
    assert_int_equal(swipe(&in_time).result, TIP_CAUGHT);
    stage_wait_until(&late, FLIGHT_TICKS);
    assert_int_equal(swipe(&late).result, TIP_SWIPED);
}

TEST(a_drop_costs_what_the_rules_say_and_never_the_chain_or_its_catnip) {
    static const struct {
        int chain_milli, next_place;
    } after[] = {
        [DROP_LOSE_ALL] = {4100, 1}, [DROP_END_STREAK] = {6100, 1}, [DROP_NOTHING] = {6100, 3}};
    for (int on_drop = 0; on_drop < COUNT_OF(after); on_drop++) {
        Rules rules = tipping(TIPS_ADD_ONE, 10);
        rules.chain.shape = SHAPE_COUNT;
        rules.tips.on_drop = on_drop;
        Stage stage = stage_start(rules, "ctttt");
        stage_right(&stage);
        catch_next(&stage);
        catch_next(&stage);
        drop_next(&stage);
        assert_int_equal(stage_chain(&stage), after[on_drop].chain_milli);
        assert_int_equal(catch_next(&stage).place, after[on_drop].next_place);
    }
}

TEST(a_reset_takes_what_tips_added_and_leaves_their_streak) {
    Stage stage = stage_start(tipping(TIPS_ADD_ONE, 10), "t1t");
    catch_next(&stage);
    stage_wrong(&stage);
    assert_int_equal(stage_event(&stage, EVENT_CHAIN_BROKEN).lost.whole, 2);
    assert_int_equal(stage_chain(&stage), THOUSAND);
    assert_int_equal(catch_next(&stage).place, 2);
}

TEST(a_tip_caught_after_the_gauge_ran_out_pays_but_adds_nothing) {
    Rules rules = tipping(TIPS_ADD_VALUE, 100);
    rules.chain.reset = RESET_TIMER;
    rules.chain.gauge_ms = 1000;
    Stage stage = stage_start(rules, "t");
    stage_right(&stage);
    stage_wait_until(&stage, TICK_RATE);
    assert_int_equal(swipe(&stage).payout.points, 100);
    assert_int_equal(stage_chain(&stage), THOUSAND);
}

TEST(a_swipe_at_nothing_blocks_catches_until_its_cool_down_ends) {
    Stage stage = stage_start(tipping(TIPS_LADDER, 1), "tt");
    catch_next(&stage);
    const int swiped = stage.run.state.tick;
    assert_int_equal(swipe(&stage).result, TIP_SWIPED);
    assert_true(stage_right(&stage).right);
    while (stage.run.state.tick < swiped + COOL_DOWN_TICKS) {
        stage_press(&stage, ACTION_CATCH);
        assert_int_equal(stage_count(&stage, EVENT_TIP), 0);
    }
    assert_int_equal(swipe(&stage).place, 2);
}

TEST(tips_are_caught_oldest_first_and_a_fifth_drops_the_first) {
    Stage stage = stage_start(tipping(TIPS_LADDER, 1), "ttttt");
    stage_play(&stage, TIPS_ALOFT_MAX + 1);
    assert_int_equal(stage.events.items[1].tip.result, TIP_DROPPED);
    assert_int_equal(stage.events.items[2].tip.result, TIP_THROWN);
    for (int i = 1; i <= TIPS_ALOFT_MAX; i++) {
        assert_int_equal(stage.run.state.tips.lands_at[0], i * DOOR_TICKS + FLIGHT_TICKS);
        assert_int_equal(swipe(&stage).place, i);
    }
}

TEST(a_catch_as_the_door_opens_puts_a_kept_press_off_by_one_tick) {
    Stage stage = stage_start(tipping(TIPS_ADD_ONE, 10), "t1");
    stage_right(&stage);
    stage_wait_until(&stage, DOOR_TICKS - 1);
    stage_press(&stage, ACTION_ADMIT);
    assert_int_equal(swipe(&stage).result, TIP_CAUGHT);
    assert_int_equal(stage_count(&stage, EVENT_CALL), 0);
    stage_press(&stage, ACTION_NONE);
    assert_int_equal(stage_event(&stage, EVENT_CALL).tick, DOOR_TICKS + 1);
    assert_int_equal(stage_event(&stage, EVENT_CALL).call.points, 200);
}

TEST(a_catch_that_does_nothing_delays_nothing) {
    Stage stage = stage_start(stage_rules(100), "11");
    stage_right(&stage);
    stage_wait_until(&stage, DOOR_TICKS - 1);
    stage_press(&stage, ACTION_ADMIT);
    stage_press(&stage, ACTION_CATCH);
    assert_int_equal(stage.events.count, 1);
    assert_int_equal(stage_event(&stage, EVENT_CALL).tick, DOOR_TICKS);
}

TEST(a_scripts_tip_can_be_caught_under_rules_that_deal_none) {
    Stage stage = stage_start(stage_rules(100), "t");
    assert_int_equal(catch_next(&stage).payout.points, 5);
}

// The tick of the bot's n-th press, on a queue whose first guest tips.
static int tick_of_press(BotStyle style, int n, Action expected) {
    Stage stage = stage_start(tipping(TIPS_LADDER, 1), "t1");
    stage_right(&stage);
    Bot bot = bot_start(&style, 1);
    for (;;) {
        const Action action = bot_act(&bot, &stage.run.setup.rules, &stage.run.state);
        if (action != ACTION_NONE && --n == 0) {
            assert_int_equal(action, expected);
            return stage.run.state.tick;
        }
        stage_press(&stage, action);
    }
}

TEST(a_bot_takes_time_to_notice_a_tip_and_stops_reading_to_catch_it) {
    enum { SEEN = 1, READ = DOOR_TICKS + 2 * TICK_RATE, REACH_TICKS = 30 };
    BotStyle style = {.think_ms = 2000, .notice_ms = 500, .reach_ms = 250, .stall_above = 1000};
    assert_int_equal(tick_of_press(style, 1, ACTION_ADMIT), READ);

    style.catch_milli_percent = 100 * THOUSAND;
    assert_int_equal(tick_of_press(style, 1, ACTION_CATCH), SEEN + TICK_RATE / 2);
    assert_int_equal(tick_of_press(style, 2, ACTION_ADMIT), READ + REACH_TICKS);

    style.notice_ms = 100; // while the door is shut, which hides part of the reach
    assert_int_equal(tick_of_press(style, 2, ACTION_ADMIT), READ + SEEN + 12);

    style.notice_ms = 1600; // after it has landed
    assert_int_equal(tick_of_press(style, 1, ACTION_ADMIT), READ);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ladder_of_after_hours_is_5_10_50_50),
        cmocka_unit_test(a_streak_of_10_is_worth_10_20_30),
        cmocka_unit_test(add_one_takes_the_multiplier_to_2_3_4_past_its_cap),
        cmocka_unit_test(add_value_with_a_tip_of_100_takes_the_multiplier_to_101),
        cmocka_unit_test(a_tip_pays_times_both_multipliers_as_they_are_at_the_catch),
        cmocka_unit_test(a_tip_can_be_caught_on_the_last_tick_of_its_flight_and_no_later),
        cmocka_unit_test(a_drop_costs_what_the_rules_say_and_never_the_chain_or_its_catnip),
        cmocka_unit_test(a_reset_takes_what_tips_added_and_leaves_their_streak),
        cmocka_unit_test(a_tip_caught_after_the_gauge_ran_out_pays_but_adds_nothing),
        cmocka_unit_test(a_swipe_at_nothing_blocks_catches_until_its_cool_down_ends),
        cmocka_unit_test(tips_are_caught_oldest_first_and_a_fifth_drops_the_first),
        cmocka_unit_test(a_catch_as_the_door_opens_puts_a_kept_press_off_by_one_tick),
        cmocka_unit_test(a_catch_that_does_nothing_delays_nothing),
        cmocka_unit_test(a_scripts_tip_can_be_caught_under_rules_that_deal_none),
        cmocka_unit_test(a_bot_takes_time_to_notice_a_tip_and_stops_reading_to_catch_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
