// The door, the drain and the end of a run, tick by tick. There are 120 ticks in a second.
#include "check.h"
#include "shipped.h"

enum { DOOR_TICKS = 30, EARLY_TICKS = 12, STUMBLE_TICKS = 90, LIST_TICKS = 120 };

static Run start_with(RunSetup setup) {
    Run run;
    Events events;
    run_start(&run, &setup, &events);
    return run;
}

static Run start(void) {
    return start_with(classic(DIFFICULTY_NORMAL, 1));
}

static Events step(Run *run, Action action) {
    Events events;
    run_step(run, action, &events);
    return events;
}

static void idle(Run *run, int ticks) {
    for (int i = 0; i < ticks; i++) {
        step(run, ACTION_NONE);
    }
}

static Action wrong_call(const Run *run) {
    return right_call(run) == ACTION_ADMIT ? ACTION_REFUSE : ACTION_ADMIT;
}

// Takes the action, and then waits. Returns the ticks from the action to the event.
static int ticks_until(Run *run, Action action, EventKind kind) {
    const int from = run->state.tick;
    while (run->state.ending == ENDING_NONE) {
        const Events events = step(run, action);
        action = ACTION_NONE;
        for (int i = 0; i < events.count; i++) {
            if (events.items[i].kind == kind) {
                return events.items[i].tick - from;
            }
        }
    }
    return -1;
}

// With the last cat of the first list at the door.
static Run before_list_change(void) {
    Run run = start();
    while (run.state.calls < 23) {
        ticks_until(&run, right_call(&run), EVENT_CAT);
    }
    return run;
}

TEST(a_run_opens_with_start_list_and_cat_at_tick_0) {
    const RunSetup setup = classic(DIFFICULTY_NORMAL, 1);
    Run run;
    Events events;
    run_start(&run, &setup, &events);
    assert_int_equal(events.count, 3);
    assert_int_equal(events.items[0].kind, EVENT_START);
    assert_int_equal(events.items[1].kind, EVENT_LIST);
    assert_int_equal(events.items[2].kind, EVENT_CAT);
    assert_int_equal(events.items[2].tick, 0);
    assert_int_equal(events.items[2].cat, run.state.queue[0].cat);
    assert_int_equal(ticks_until(&run, ACTION_ADMIT, EVENT_CALL), 0);
}

TEST(the_next_cat_comes_after_the_door_time_of_the_difficulty) {
    static const int ticks[DIFFICULTY_COUNT] = {36, DOOR_TICKS, 24};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Run run = start_with(classic(difficulty, 1));
        assert_int_equal(ticks_until(&run, right_call(&run), EVENT_CAT), ticks[difficulty]);
    }
}

TEST(the_three_cats_in_view_are_the_next_three_at_the_door) {
    Run run = start();
    const RunState seen = run.state;
    for (int i = 1; i < QUEUE_LENGTH; i++) {
        ticks_until(&run, right_call(&run), EVENT_CAT);
        assert_int_equal(run.state.queue[0].cat, seen.queue[i].cat);
    }
}

TEST(a_wrong_call_shuts_the_door_for_three_quarters_of_a_second_more) {
    Run run = start();
    assert_int_equal(ticks_until(&run, wrong_call(&run), EVENT_CAT), DOOR_TICKS + STUMBLE_TICKS);
}

TEST(a_press_in_the_last_tenth_of_a_second_is_kept_for_the_next_cat) {
    for (int early = 1; early <= EARLY_TICKS; early++) {
        Run run = start();
        step(&run, right_call(&run));
        idle(&run, DOOR_TICKS - early - 1);
        assert_int_equal(ticks_until(&run, ACTION_REFUSE, EVENT_CAT), early);
        const Events events = step(&run, ACTION_NONE);
        assert_int_equal(events.count, 1);
        assert_int_equal(events.items[0].tick, DOOR_TICKS);
        assert_int_equal(events.items[0].call.action, ACTION_REFUSE);
    }
}

TEST(any_earlier_press_is_dropped) {
    Run run = start();
    step(&run, right_call(&run));
    while (run.state.tick < DOOR_TICKS - EARLY_TICKS) {
        step(&run, ACTION_ADMIT);
    }
    idle(&run, TICK_RATE);
    assert_int_equal(run.state.calls, 1);
}

TEST(of_several_early_presses_only_the_first_counts) {
    Run run = start();
    step(&run, right_call(&run));
    idle(&run, DOOR_TICKS - 3);
    step(&run, ACTION_REFUSE);
    step(&run, ACTION_ADMIT);
    assert_int_equal(step(&run, ACTION_ADMIT).items[0].call.action, ACTION_REFUSE);
    idle(&run, 2 * TICK_RATE);
    assert_int_equal(run.state.calls, 2);
}

TEST(presses_during_a_stumble_are_dropped_until_its_last_tenth_of_a_second) {
    Run run = start();
    step(&run, wrong_call(&run));
    while (run.state.tick < DOOR_TICKS + STUMBLE_TICKS - EARLY_TICKS) {
        step(&run, ACTION_ADMIT);
    }
    Run patient = run;
    idle(&patient, TICK_RATE);
    assert_int_equal(patient.state.calls, 1);
    assert_int_equal(ticks_until(&run, ACTION_ADMIT, EVENT_CALL), EARLY_TICKS);
}

TEST(a_new_list_is_up_for_a_second_before_its_first_cat) {
    Run run = before_list_change();
    const GuestList before = run.state.list;
    assert_true(run.state.queue[1].brings_list);
    assert_int_equal(ticks_until(&run, right_call(&run), EVENT_LIST), DOOR_TICKS);
    assert_int_equal(run.state.list_changes, 1);
    assert_int_not_equal(guest_list_added(&run.state.list, &before), 0);
    assert_int_equal(ticks_until(&run, ACTION_ADMIT, EVENT_CAT), LIST_TICKS);
    idle(&run, 1);
    assert_int_equal(run.state.calls, 24);
}

TEST(the_old_list_stays_up_through_a_stumble) {
    Run run = before_list_change();
    const GuestList before = run.state.list;
    step(&run, wrong_call(&run));
    idle(&run, DOOR_TICKS + STUMBLE_TICKS - 2);
    assert_int_equal(guest_list_added(&run.state.list, &before), 0);
    assert_int_equal(ticks_until(&run, ACTION_NONE, EVENT_LIST), 1);
    assert_int_equal(ticks_until(&run, ACTION_NONE, EVENT_CAT), LIST_TICKS);
}

TEST(the_drain_is_1_a_second_at_first_on_every_difficulty) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Run run = start_with(classic(difficulty, 1));
        idle(&run, TICK_RATE);
        assert_in_range(run.state.meter, 43990000, 44000000);
    }
}

TEST(the_drain_on_normal_gains_1_a_second_every_80_seconds) {
    Run run = start();
    idle(&run, 20 * TICK_RATE);
    assert_int_equal(run.state.meter, 22500000); // 45 - 20 - 20 x 20 / 160
    const Rules *rules = &run.setup.rules;
    assert_int_equal(meter_drained_by(rules, 80 * TICK_RATE), 120 * (int64_t)METER_POINT);
    assert_int_equal(meter_drained_by(rules, RUN_TICKS_MAX), 331200 * (int64_t)METER_POINT);
}

TEST(the_meter_drains_while_the_door_is_shut) {
    Run waiting = start();
    Run refusing = start();
    for (int i = 0; i < 10 * TICK_RATE; i++) {
        step(&waiting, ACTION_NONE);
        step(&refusing, ACTION_REFUSE);
    }
    assert_true(refusing.state.calls > refusing.state.right_calls);
    assert_int_equal(refusing.state.meter, waiting.state.meter);
}

TEST(an_untouched_run_on_normal_ends_in_its_37th_second) {
    Run run = start();
    assert_int_equal(ticks_until(&run, ACTION_NONE, EVENT_END), 4395); // t + t x t / 160 = 45
    assert_int_equal(run.state.ending, ENDING_EMPTY);
    assert_int_equal(run.state.meter, 0);
}

TEST(a_run_that_nothing_else_ends_stops_at_two_hours) {
    RunSetup setup = classic(DIFFICULTY_NORMAL, 1);
    setup.rules.meter.drain_milli = 0;
    setup.rules.meter.drain_rise_sec = 0;
    Run run = start_with(setup);
    while (run.state.ending == ENDING_NONE) {
        step(&run, run.state.shut_ticks == 0 ? right_call(&run) : ACTION_NONE);
    }
    assert_int_equal(run.state.ending, ENDING_TIME);
    assert_int_equal(run.state.tick, 7200 * TICK_RATE);
    assert_int_equal(run.state.meter, 120 * METER_POINT);
}

TEST(leaving_ends_the_run_at_once_and_nothing_moves_it_afterwards) {
    Run run = before_list_change();
    const RunState before = run.state;
    assert_int_equal(ticks_until(&run, ACTION_LEAVE, EVENT_END), 0);
    assert_int_equal(step(&run, ACTION_ADMIT).count, 0);
    assert_int_equal(step(&run, ACTION_LEAVE).count, 0);
    assert_int_equal(run.state.ending, ENDING_LEFT);
    assert_int_equal(run.state.score, before.score);
    assert_int_equal(run.state.tick, before.tick);
}

TEST(the_drain_summed_tick_by_tick_equals_its_formula_for_two_hours) {
    static const int settings[][2] = {{1000, 80}, {1, 7200}, {100000, 1}, {333, 0}, {0, 55}};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Rules rules = rules_neutral();
        rules.meter.drain_milli = settings[i][0];
        rules.meter.drain_rise_sec = settings[i][1];
        Drain drain = drain_start(&rules);
        int64_t total = 0;
        int wrong = 0;
        for (int tick = 1; tick <= RUN_TICKS_MAX; tick++) {
            total += drain_next(&drain);
            wrong += total != meter_drained_by(&rules, tick);
        }
        assert_int_equal(wrong, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drain_summed_tick_by_tick_equals_its_formula_for_two_hours),
        cmocka_unit_test(a_run_opens_with_start_list_and_cat_at_tick_0),
        cmocka_unit_test(the_next_cat_comes_after_the_door_time_of_the_difficulty),
        cmocka_unit_test(the_three_cats_in_view_are_the_next_three_at_the_door),
        cmocka_unit_test(a_wrong_call_shuts_the_door_for_three_quarters_of_a_second_more),
        cmocka_unit_test(a_press_in_the_last_tenth_of_a_second_is_kept_for_the_next_cat),
        cmocka_unit_test(any_earlier_press_is_dropped),
        cmocka_unit_test(of_several_early_presses_only_the_first_counts),
        cmocka_unit_test(presses_during_a_stumble_are_dropped_until_its_last_tenth_of_a_second),
        cmocka_unit_test(a_new_list_is_up_for_a_second_before_its_first_cat),
        cmocka_unit_test(the_old_list_stays_up_through_a_stumble),
        cmocka_unit_test(the_drain_is_1_a_second_at_first_on_every_difficulty),
        cmocka_unit_test(the_drain_on_normal_gains_1_a_second_every_80_seconds),
        cmocka_unit_test(the_meter_drains_while_the_door_is_shut),
        cmocka_unit_test(an_untouched_run_on_normal_ends_in_its_37th_second),
        cmocka_unit_test(a_run_that_nothing_else_ends_stops_at_two_hours),
        cmocka_unit_test(leaving_ends_the_run_at_once_and_nothing_moves_it_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
