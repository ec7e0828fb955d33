#include "call.h"

Call call_weigh(const Run *run, Action action) {
    const Rules *rules = &run->setup.rules;
    const RunState *state = &run->state;
    Call call = {
        .action = action,
        .arrival = state->queue[0],
        .meter_before = state->meter,
        .meter = state->meter,
        .multiplier = run_boost(run).meter,
        .combo_before = state->combo,
        .combo = state->combo,
    };
    call.verdict = arrival_judge(&state->list, rules, &call.arrival, &call.cat);
    call.pardoned = action == ACTION_ADMIT && call.verdict.worth < 0 && state->seating.pardons > 0;
    if (call.pardoned) {
        call.verdict = (Verdict){.worth = rules->worth.vip_each};
    }
    const int worth = call.verdict.worth;
    call.passed_over = action == ACTION_REFUSE && worth > 0 && rules_have_seats(rules);
    call.right = (action == ACTION_ADMIT) == (worth > 0) || call.passed_over;
    if (action == ACTION_ADMIT) {
        call.meter = meter_moved(rules, state->meter, (int64_t)worth * METER_POINT);
    }
    if (!call.right) {
        call.combo = 0;
    } else if (action == ACTION_ADMIT) {
        call.combo++;
    }
    return call;
}

static int guest_base(const Run *run, AttributeSet cat) {
    const Verdict verdict = guest_list_judge(&run->state.list, &run->setup.rules, cat);
    return score_base(&run->setup.rules, verdict.vip_rows, verdict.worth);
}

static int64_t arrival_base(const Run *run, const Arrival *arrival) {
    if (rules_have_seats(&run->setup.rules)) {
        return run->state.tag.value;
    }
    if (rules_are_a_night(&run->setup.rules)) {
        return night_cover(&run->setup.rules, arrival);
    }
    return guest_base(run, arrival->cat) +
           (arrival->partner ? guest_base(run, arrival->partner) : 0);
}

void call_pay(Run *run, Call *call) {
    const Rules *rules = &run->setup.rules;
    const Script *script = run->setup.script;
    RunState *state = &run->state;
    const bool guest = call->right && call->action == ACTION_ADMIT;
    const Presents presents = script && state->calls < script->count
                                  ? script->presents[state->calls]
                                  : presents_next(&run->presents, rules, call->verdict.worth > 0);
    if (call->right && chain_in_play(rules)) {
        chain_feed(&state->chain, &rules->chain, guest);
    }
    const bool made_to_pay =
        call->action == ACTION_ADMIT && rules_have_seats(rules) && rules->room.crashers_pay;
    if (guest || made_to_pay) {
        const Boost boost = run_boost(run);
        call->presents = presents;
        call->payout = score_payout(arrival_base(run, &call->arrival),
                                    score_combo_bonus(rules, call->combo), boost);
        call->gift_points = presents.gift ? score_payout(rules->gifts.points, 0, boost).points : 0;
    }
    if (call->right && state->entourage.cats_left > 0) {
        call->entourage_place = rules->entourage.cats - state->entourage.cats_left + 1;
        call->entourage_points = entourage_pay(rules, call->entourage_place);
    }
    call->points =
        points_add(call->payout.points, points_add(call->gift_points, call->entourage_points));
}
