// One door's side of a duel, with the numbers of the design.
#include "check.h"
#include "stage.h"

static Stage door(void) {
    Rules rules = stage_rules(10);
    rules.whistles = rules_of(&versus_mode, DIFFICULTY_NORMAL)->whistles;
    rules.meter.start = 60;
    return stage_start(rules, "");
}

static int points(const Stage *stage) {
    return stage->run.state.meter / METER_POINT;
}

static void send(Stage *stage, int whistles) {
    stage->events.count = 0;
    run_send_trouble(&stage->run, whistles, &stage->events);
}

TEST(six_right_calls_in_a_row_fill_a_whistle_up_to_three) {
    Stage stage = door();
    const Duel *duel = &stage.run.state.duel;
    stage_play(&stage, 5);
    stage_wrong(&stage);
    stage_play(&stage, 5);
    assert_int_equal(duel->whistles, 0);
    assert_true(stage_right(&stage).earns_whistle);
    stage_wrong(&stage);
    assert_int_equal(duel->whistles, 1);
    stage_play(&stage, 30);
    assert_int_equal(duel->whistles, 3);
    stage_press(&stage, ACTION_BLOW);
    assert_int_equal(stage_event(&stage, EVENT_WHISTLE).whistle.count, 3);
    stage_press(&stage, ACTION_BLOW);
    assert_int_equal(stage_count(&stage, EVENT_WHISTLE), 0);
}

TEST(trouble_lands_after_four_seconds_with_what_its_whistles_bring) {
    static const int takes[] = {12, 28, 48};
    for (int whistles = 1; whistles <= WHISTLES_MAX; whistles++) {
        Stage stage = door();
        const Run *run = &stage.run;
        send(&stage, whistles);
        stage_wait_until(&stage, 4 * TICK_RATE - 1);
        assert_int_equal(points(&stage), 60);
        stage_press(&stage, ACTION_NONE);
        assert_int_equal(points(&stage), 60 - takes[whistles - 1]);
        assert_int_equal(run_is_dark(&run->setup.rules, &run->state), whistles >= 2);
        assert_int_equal(run_patience_ms(&run->setup.rules, &run->state) > 0, whistles == 3);
        stage_play(&stage, 4);
        assert_false(run_is_dark(&run->setup.rules, &run->state));
        assert_int_equal(run_patience_ms(&run->setup.rules, &run->state), 0);
    }
}

TEST(right_calls_cut_trouble_down_and_wrong_ones_do_not) {
    Stage stage = door();
    send(&stage, 1);
    assert_int_equal(stage_wrong(&stage).trouble_cut, 0);
    stage_play(&stage, 5);
    assert_int_equal(duel_threat(&stage.run.state.duel), 2);
    stage_right(&stage);
    assert_int_equal(stage_event(&stage, EVENT_TROUBLE).trouble.turn, TROUBLE_GONE);
}

TEST(each_spent_whistle_cancels_one_of_trouble_or_else_gives_eight) {
    Stage stage = door();
    Duel *duel = &stage.run.state.duel;
    send(&stage, 3);
    duel->whistles = 1;
    stage_press(&stage, ACTION_SPEND);
    assert_true(duel_threat(duel) == 28 && points(&stage) == 60);
    duel->whistles = 3;
    stage_press(&stage, ACTION_SPEND);
    assert_true(duel->trouble_count == 0 && points(&stage) == 68);
}

TEST(trouble_never_changes_what_is_dealt) {
    Stage calm = door();
    Stage troubled = door();
    for (int call = 0; call < 60; call++) {
        troubled.run.state.meter = calm.run.state.meter = 100 * METER_POINT;
        if (call % 20 == 0) {
            send(&troubled, 3);
        }
        assert_int_equal(stage_right(&troubled).cat, stage_right(&calm).cat);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_right_calls_in_a_row_fill_a_whistle_up_to_three),
        cmocka_unit_test(trouble_lands_after_four_seconds_with_what_its_whistles_bring),
        cmocka_unit_test(right_calls_cut_trouble_down_and_wrong_ones_do_not),
        cmocka_unit_test(each_spent_whistle_cancels_one_of_trouble_or_else_gives_eight),
        cmocka_unit_test(trouble_never_changes_what_is_dealt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
