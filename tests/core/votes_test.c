// One door whose list is torn between two players.
#include "check.h"
#include "stage.h"

static Stage door(void) {
    const RunSetup setup = run_of(&co_op_mode, DIFFICULTY_NORMAL, 1);
    Stage stage;
    run_start(&stage.run, &setup, &stage.events);
    return stage;
}

static void vote(Stage *stage, Action first, Action second) {
    run_step_together(&stage->run, (Action[]){first, second}, &stage->events);
}

static Action answer(const Stage *stage, int player, bool rightly) {
    const bool yes = run_right_vote(&stage->run.setup.rules, &stage->run.state, player) == VOTE_YES;
    return yes == rightly ? ACTION_ADMIT : ACTION_REFUSE;
}

static Call call(Stage *stage, bool first_rightly, bool second_rightly) {
    wait_for_cat(&stage->run);
    vote(stage, answer(stage, 0, first_rightly), answer(stage, 1, second_rightly));
    return stage_event(stage, EVENT_CALL).call;
}

TEST(a_cat_gets_in_only_on_two_yeses) {
    for (int answers = 0; answers < 4; answers++) {
        Stage stage = door();
        vote(&stage, answers & 1 ? ACTION_ADMIT : ACTION_REFUSE,
             answers & 2 ? ACTION_ADMIT : ACTION_REFUSE);
        assert_int_equal(stage_count(&stage, EVENT_VOTE), 2);
        assert_int_equal(stage_event(&stage, EVENT_CALL).call.action,
                         answers == 3 ? ACTION_ADMIT : ACTION_REFUSE);
    }
}

TEST(both_must_answer_and_a_first_answer_stands) {
    Stage stage = door();
    vote(&stage, ACTION_REFUSE, ACTION_NONE);
    vote(&stage, ACTION_ADMIT, ACTION_NONE);
    assert_int_equal(stage.run.state.calls, 0);
    vote(&stage, ACTION_NONE, ACTION_ADMIT);
    assert_int_equal(stage_event(&stage, EVENT_CALL).call.action, ACTION_REFUSE);
}

TEST(a_call_says_whose_half_was_misread) {
    Stage stage = door();
    Call made = call(&stage, true, false);
    assert_true(!made.misread[0] && made.misread[1]);
    made = call(&stage, false, true);
    assert_true(made.misread[0] && !made.misread[1]);
}

TEST(two_right_answers_are_a_right_call_as_the_halves_swap_and_grow_past_eight_rows) {
    Stage stage = door();
    const Run *run = &stage.run;
    while (run->state.list_changes < 6) {
        assert_true(call(&stage, true, true).right);
        wait_for_cat(&stage.run);
        assert_int_equal(run_half_held(&run->setup.rules, &run->state, 0),
                         run->state.list_changes / 2 % 2 ? SIDE_BANNED : SIDE_VIP);
    }
    assert_int_equal(guest_list_rows(&run->state.list), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cat_gets_in_only_on_two_yeses),
        cmocka_unit_test(both_must_answer_and_a_first_answer_stands),
        cmocka_unit_test(a_call_says_whose_half_was_misread),
        cmocka_unit_test(
            two_right_answers_are_a_right_call_as_the_halves_swap_and_grow_past_eight_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
