// A night's scoring, its endings, its toy mouse and its report.
#include "check.h"
#include "core/night_result.h"
#include "stage.h"

// The meter starts at 45, which is rank C, and a guest of one match adds 5.
static Rules night_of(int quota) {
    Rules rules = stage_rules(0);
    rules.pay.meter_multiplies = MULTIPLIES_RANK;
    rules.night.quota = quota;
    return rules;
}

TEST(a_guest_pays_its_cover_times_the_rank_from_before_the_call) {
    static const int covers[SIZE_COUNT] = {[SIZE_KITTEN] = 5, [SIZE_CAT] = 10, [SIZE_CHONK] = 25};
    for (CatSize size = 0; size < SIZE_COUNT; size++) {
        for (int rank = 1; rank <= 5; rank++) {
            const Meter edges[] = {int_max((rank - 1) * 25 * METER_POINT, 1),
                                   rank * 25 * METER_POINT - 1};
            for (int i = 0; i < COUNT_OF(edges); i++) {
                Stage stage = stage_start(night_of(9), "3");
                stage.run.state.queue[0].size = size;
                stage.run.state.meter = edges[i];
                const Call call = stage_right(&stage);
                assert_int_equal(call.multiplier, rank);
                assert_int_equal(call.points, covers[size] * rank);
                assert_int_equal(stage.run.state.night.rank_total, rank);
            }
        }
    }
}

TEST(only_guests_count_and_a_gate_crasher_takes_one_off) {
    Stage stage = stage_start(night_of(9), "x11xx1");
    const NightState *night = &stage.run.state.night;
    assert_int_equal(stage_wrong(&stage).points, 0);
    assert_int_equal(night->guests, 0);
    stage_play(&stage, 3);
    assert_int_equal(night->guests, 2);
    stage_wrong(&stage);
    assert_int_equal(night->guests, 1);
    assert_int_equal(stage_wrong(&stage).points, 0);
    assert_int_equal(night->guests, 1);
    assert_int_equal(night->crashers, 2);
    assert_int_equal(night->cats_left, 27 - 6);
}

TEST(the_quota_pays_leftovers_at_the_rank_that_the_last_guest_made) {
    Stage stage = stage_start(night_of(1), "1");
    assert_int_equal(stage_right(&stage).points, 10 * 2);
    assert_int_equal(stage.events.count, 3);
    assert_int_equal(stage.events.items[1].kind, EVENT_QUOTA);
    assert_int_equal(stage.run.state.night.leftovers, 2);
    assert_int_equal(stage.run.state.night.leftover_points, 2 * 20 * 3);
    assert_int_equal(stage.run.state.score, 20 + 120);
    assert_int_equal(stage.run.state.ending, ENDING_CLEARED);
}

TEST(the_last_cat_of_the_queue_clears_the_night_or_ends_it) {
    Stage won = stage_start(night_of(1), "xx1");
    assert_int_equal(won.run.state.queue[3].cat, 0);
    stage_play(&won, 2);
    Stage lost = won;
    stage_right(&won);
    assert_int_equal(won.run.state.ending, ENDING_CLEARED);
    assert_int_equal(won.run.state.night.leftovers, 0);
    stage_wrong(&lost);
    assert_int_equal(lost.run.state.ending, ENDING_QUEUE);
}

TEST(a_crowd_scales_the_quota_and_the_queue_and_returns_come_on_top) {
    Rules rules = night_of(15);
    rules.night.crowd_percent = 125;
    assert_int_equal(night_quota(&rules), 19);
    assert_int_equal(night_queue_cats(&rules), 57);
    rules.night.regulars = 2;
    assert_int_equal(night_queue_cats(&rules), 57 + 2 * 3);
    rules.night.quota = 0;
    assert_int_equal(night_queue_cats(&rules), 0);
}

TEST(a_regular_pays_half_each_visit_and_counts_once) {
    static const int covers[] = {25, 12, 6, 0};
    Stage stage = stage_start(night_of(9), "1111");
    for (int i = 0; i < COUNT_OF(covers); i++) {
        Arrival *arrival = &stage.run.state.queue[0];
        *arrival = (Arrival){
            .cat = arrival->cat, .size = SIZE_CHONK, .role = ROLE_REGULAR, .visit = i + 1};
        const Call call = stage_right(&stage);
        assert_int_equal(call.points, covers[i] * call.multiplier);
        assert_int_equal(stage.run.state.night.guests, 1);
    }
}

TEST(a_pair_is_judged_by_its_worse_cat_and_two_guests_both_pay) {
    const AttributeSet plain = wearing("fur:calico");
    Stage stage = stage_start(night_of(9), "33");
    stage.run.state.queue[0].partner = wearing("fur:tabby");
    stage.run.state.queue[1].partner = plain;
    const Call good = stage_right(&stage);
    assert_int_equal(good.verdict.worth, 5);
    assert_int_equal(good.points, 2 * 10 * 2);
    assert_int_equal(stage.run.state.night.guests, 2);
    const Call bad = stage_wrong(&stage);
    assert_int_equal(bad.action, ACTION_ADMIT);
    assert_int_equal(bad.cat, plain);
    assert_int_equal(stage.run.state.night.guests, 1);
    assert_int_equal(stage.run.state.night.cats_left, 27 - 4);

    Stage classic_pair = stage_start(stage_rules(0), "3");
    classic_pair.run.state.queue[0].partner = wearing("fur:tabby");
    assert_int_equal(stage_right(&classic_pair).points, 15 + 5);
}

TEST(a_cat_barges_in_after_waiting_at_an_open_door) {
    Rules rules = night_of(9);
    rules.twist.patience_ms = 1000;
    Stage stage = stage_start(rules, "1x1");
    stage_wait_until(&stage, TICK_RATE - 1);
    assert_false(stage_right(&stage).barged);
    stage_wait_until(&stage, TICK_RATE - 1 + DOOR_TICKS + TICK_RATE);
    const Call call = stage_event(&stage, EVENT_CALL).call;
    assert_true(call.barged);
    assert_int_equal(call.action, ACTION_ADMIT);
    assert_int_equal(stage.run.state.night.crashers, 1);
    assert_int_equal(stage.run.state.shut_ticks, DOOR_TICKS + STUMBLE_TICKS);
}

TEST(the_headliner_comes_again_until_he_is_let_in_and_pays_his_worth) {
    for (Trick trick = TRICK_LOOK_ALIKES; trick < TRICK_COUNT; trick++) {
        Rules rules = night_of(1);
        rules.night.trick = (int)trick;
        Stage stage = stage_start(rules, "1");
        const RunState *state = &stage.run.state;
        stage_right(&stage);
        assert_int_equal(stage_count(&stage, EVENT_QUOTA), 1);
        stage_wait_until(&stage, state->tick + state->shut_ticks - LIST_TICKS);
        assert_int_equal(stage_count(&stage, EVENT_PHASE), 1);
        assert_int_equal(stage_count(&stage, EVENT_LIST), 1);
        while (!state->queue[0].finale) {
            const Call call = stage_right(&stage);
            assert_int_equal(call.points, call.verdict.worth > 0 ? 10 * call.multiplier : 0);
            assert_int_equal(state->night.phase, call.arrival.phase);
        }
        assert_int_equal(stage_wrong(&stage).points, 0);
        const Call last = stage_right(&stage);
        assert_int_equal(last.points, 500 * last.multiplier);
        assert_int_equal(state->calls, 1 + 3 * 6 + 1);
        assert_int_equal(state->night.guests, 1);
        assert_int_equal(state->ending, ENDING_CLEARED);
    }
}

TEST(quick_changes_quicken_the_door_each_phase) {
    static const int door_ticks[] = {[1] = 26, 21, 17};
    Rules rules = night_of(1);
    rules.night.trick = TRICK_QUICK_CHANGES;
    Stage stage = stage_start(rules, "1");
    const RunState *state = &stage.run.state;
    while (!state->queue[0].finale) {
        stage_right(&stage);
        // The call's own tick has passed.
        assert_int_equal(state->shut_ticks + 1, door_ticks[state->queue[0].phase] +
                                                    state->queue[0].brings_list * LIST_TICKS);
    }
}

static Mouse mouse_after(int tries, int calls) {
    Rules rules = night_of(20);
    rules.night.mouse_at = 3;
    Stage stage = stage_start(rules, "");
    for (int i = 0; i < tries; i++) {
        stage_press(&stage, ACTION_CATCH);
        assert_int_equal(stage_count(&stage, EVENT_MOUSE), i + 1 == MOUSE_TRIES_MAX);
    }
    stage_play(&stage, calls);
    wait_for_cat(&stage.run);
    stage_press(&stage, ACTION_CATCH);
    return stage.run.state.night.mouse;
}

TEST(the_mouse_is_found_only_while_it_peeks_and_not_by_hammering) {
    assert_int_equal(mouse_after(0, 1), MOUSE_AWAY);
    assert_int_equal(mouse_after(0, 2), MOUSE_FOUND);
    assert_int_equal(mouse_after(2, 4), MOUSE_FOUND);
    assert_int_equal(mouse_after(0, 5), MOUSE_GONE);
    assert_int_equal(mouse_after(3, 2), MOUSE_GONE);
}

// Of 100 calls.
static Run cleared(int ticks, int right_calls, int rank_total) {
    return (Run){.state = {.ending = ENDING_CLEARED,
                           .tick = ticks,
                           .calls = 100,
                           .right_calls = right_calls,
                           .night.rank_total = rank_total}};
}

static void assert_ranks(Run run, const char *expected) {
    const NightResult result = night_judge(&run, &(Goals){.par_ticks = 1000});
    const char letters[] = {rank_letter(result.time), rank_letter(result.accuracy),
                            rank_letter(result.style), rank_letter(result.overall), '\0'};
    assert_string_equal(letters, expected);
}

TEST(each_rank_begins_exactly_at_its_boundary) {
    enum { STEP = 20 * TICK_RATE };
    assert_ranks(cleared(1000, 100, 400), "SSSS");
    assert_ranks(cleared(1001, 99, 399), "AAAA");
    assert_ranks(cleared(1000 + STEP, 95, 325), "AAAA");
    assert_ranks(cleared(1001 + STEP, 94, 324), "BBBB");
    assert_ranks(cleared(1000 + 2 * STEP, 90, 250), "BBBB");
    assert_ranks(cleared(1001 + 2 * STEP, 89, 249), "CCCC");
    assert_ranks(cleared(1000 + 3 * STEP, 80, 175), "CCCC");
    assert_ranks(cleared(1001 + 3 * STEP, 79, 174), "DDDD");
    assert_ranks(cleared(RUN_TICKS_MAX, 100, 500), "DSSA");
    assert_ranks(cleared(0, 99, 400), "SASS");
    assert_ranks(cleared(0, 99, 399), "SAAA");
    assert_ranks((Run){.state.ending = ENDING_LEFT}, "DDDD");
}

TEST(each_star_needs_its_goal_and_a_cleared_night) {
    Run run = cleared(1000, 100, 400);
    run.setup.opening_score = 7000;
    run.state.score = 7500;
    run.state.night.mouse = MOUSE_FOUND;
    Run worse = run;
    worse.state.score--;
    worse.state.tick++;
    worse.state.night = (NightState){.crashers = 1, .mouse = MOUSE_GONE};
    Run failed = run;
    failed.state.ending = ENDING_EMPTY;
    for (Condition condition = CONDITION_SCORE; condition <= CONDITION_MOUSE; condition++) {
        const Goals goals = {
            .score = 500, .condition = condition, .top_score = 500, .time_ticks = 1000};
        assert_int_equal(night_judge(&run, &goals).score, 500);
        assert_int_equal(night_judge(&run, &goals).stars,
                         STAR_CLEARED | STAR_SCORE | STAR_CONDITION);
        assert_int_equal(night_judge(&worse, &goals).stars, STAR_CLEARED);
        assert_int_equal(night_judge(&failed, &goals).stars, 0);
        assert_int_equal(night_judge(&failed, &goals).overall, RANK_D);
    }
}

static void assert_conflict(const Rules *rules, const char *key) {
    const Field *field = rules_find_conflict(rules, &(Error){0});
    assert_string_equal(field ? field->key : "none", key);
}

TEST(a_night_that_cannot_be_dealt_or_played_is_refused) {
    Rules rules = night_of(5);
    rules.night.mouse_at = 15;
    rules.twist.patience_ms = 500;
    assert_conflict(&rules, "none");
    rules.night.mouse_at = 16;
    assert_conflict(&rules, "mouse_at");
    rules.twist.patience_ms = 499;
    assert_conflict(&rules, "patience");
    rules.twist.sides_swap = true;
    assert_conflict(&rules, "sides_swap");
    rules.twist.paired_rows = 1;
    assert_conflict(&rules, "paired_rows");
}

TEST(an_acts_twist_holds_from_its_phase_on) {
    for (ActTwist twist = ACT_PLAIN; twist < ACT_TWIST_COUNT; twist++) {
        Rules rules = night_of(1);
        rules.night.trick = TRICK_RIDER;
        rules.night.act_twist = (int)twist;
        Stage stage = stage_start(rules, "1");
        const RunState *state = &stage.run.state;
        while (state->ending == ENDING_NONE) {
            const ActTwist due = state->night.phase >= 2 ? twist : ACT_PLAIN;
            assert_int_equal(run_is_dark(&rules, state), due == ACT_BLACKOUT);
            assert_int_equal(run_face_up_ms(&rules, state), due == ACT_FACE_DOWN ? 4000 : 0);
            assert_int_equal(run_patience_ms(&rules, state), due == ACT_RUSH ? 4000 : 0);
            stage_right(&stage);
        }
        assert_int_equal(state->night.phase, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_pays_its_cover_times_the_rank_from_before_the_call),
        cmocka_unit_test(only_guests_count_and_a_gate_crasher_takes_one_off),
        cmocka_unit_test(the_quota_pays_leftovers_at_the_rank_that_the_last_guest_made),
        cmocka_unit_test(the_last_cat_of_the_queue_clears_the_night_or_ends_it),
        cmocka_unit_test(a_crowd_scales_the_quota_and_the_queue_and_returns_come_on_top),
        cmocka_unit_test(a_regular_pays_half_each_visit_and_counts_once),
        cmocka_unit_test(a_pair_is_judged_by_its_worse_cat_and_two_guests_both_pay),
        cmocka_unit_test(a_cat_barges_in_after_waiting_at_an_open_door),
        cmocka_unit_test(the_headliner_comes_again_until_he_is_let_in_and_pays_his_worth),
        cmocka_unit_test(quick_changes_quicken_the_door_each_phase),
        cmocka_unit_test(the_mouse_is_found_only_while_it_peeks_and_not_by_hammering),
        cmocka_unit_test(each_rank_begins_exactly_at_its_boundary),
        cmocka_unit_test(each_star_needs_its_goal_and_a_cleared_night),
        cmocka_unit_test(a_night_that_cannot_be_dealt_or_played_is_refused),
        cmocka_unit_test(an_acts_twist_holds_from_its_phase_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
