#include "extras.h"

#include "night/mouse.h"

static int guest_base(const Run *run, AttributeSet cat) {
    const Verdict verdict = guest_list_judge(&run->state.list, &run->setup.rules, cat);
    return score_base(&run->setup.rules, verdict.vip_rows, verdict.worth);
}

static int arrival_base(const Run *run, const Arrival *arrival) {
    if (rules_are_a_night(&run->setup.rules)) {
        return night_cover(&run->setup.rules, arrival);
    }
    return guest_base(run, arrival->cat) +
           (arrival->partner ? guest_base(run, arrival->partner) : 0);
}

void extras_pay(Run *run, Call *call) {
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
    if (guest) {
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

static void break_chain(Run *run, Events *events) {
    const Multiplier lost = run_boost(run).chain;
    if (run->state.chain.events > 0 || !multiplier_is_one(lost)) {
        run_emit(run, events, EVENT_CHAIN_BROKEN)->lost = lost;
    }
    run->state.chain = (Chain){0};
}

static void tell_of_tip(const Run *run, Events *events, TipResult result, int place,
                        Payout payout) {
    run_emit(run, events, EVENT_TIP)->tip = (TipNews){result, place, payout, run->state.score};
}

static void drop_tip(Run *run, Events *events) {
    const int place = run->state.tips.streak + 1;
    tips_drop(&run->state.tips, &run->state.chain, &run->setup.rules.tips);
    tell_of_tip(run, events, TIP_DROPPED, place, (Payout){0});
}

static void throw_tip(Run *run, Events *events) {
    Tips *tips = &run->state.tips;
    if (tips->aloft == TIPS_ALOFT_MAX) {
        drop_tip(run, events);
    }
    tips->lands_at[tips->aloft++] =
        run->state.tick + ticks_from_ms(run->setup.rules.tips.flight_ms);
    tell_of_tip(run, events, TIP_THROWN, tips->streak + tips->aloft, (Payout){0});
}

static void end_entourage(Run *run, Events *events, Turn turn) {
    run->state.entourage = (Entourage){0};
    run_emit(run, events, EVENT_ENTOURAGE)->turn = turn;
}

static void follow_entourage(Run *run, const Call *call, Events *events) {
    const Rules *rules = &run->setup.rules;
    Entourage *entourage = &run->state.entourage;
    if (entourage->cats_left > 0 && (!call->right || --entourage->cats_left == 0)) {
        end_entourage(run, events, call->right ? TURN_COMPLETED : TURN_LOST);
    }
    if (call->presents.ticket) {
        *entourage = (Entourage){rules->entourage.cats, ticks_from_ms(rules->entourage.timer_ms)};
        run_emit(run, events, EVENT_ENTOURAGE)->turn = TURN_STARTED;
    }
}

static void note_best_chain(Run *run) {
    const Multiplier now = run_boost(run).chain;
    Multiplier *best = &run->state.best_chain;
    if (now.whole > best->whole || (now.whole == best->whole && now.milli > best->milli)) {
        *best = now;
    }
}

void extras_follow(Run *run, const Call *call, Events *events) {
    const Rules *rules = &run->setup.rules;
    RunState *state = &run->state;
    state->chain.catnip_milli += (int64_t)call->presents.sprigs * rules->catnip.adds_milli;
    note_best_chain(run);
    if (!call->right && rules->chain.reset == RESET_WRONG_CALL) {
        break_chain(run, events);
    }
    if (state->happy_cats > 0 && (!call->right || --state->happy_cats == 0)) {
        state->happy_cats = 0;
        run_emit(run, events, EVENT_HAPPY_HOUR)->turn = call->right ? TURN_COMPLETED : TURN_LOST;
    }
    follow_entourage(run, call, events);
    if (call->presents.tip) {
        throw_tip(run, events);
    }
}

void extras_swipe(Run *run, Events *events) {
    run->state.tips.ready_at = run->state.tick + ticks_from_ms(run->setup.rules.tips.cool_down_ms);
    tell_of_tip(run, events, TIP_SWIPED, 0, (Payout){0});
}

static bool reach_for_tip(Run *run, Events *events) {
    const TipRules *rules = &run->setup.rules.tips;
    RunState *state = &run->state;
    // A script can throw tips under rules that deal none.
    if ((rules->every == 0 && state->tips.aloft == 0) || state->tick < state->tips.ready_at) {
        return false;
    }
    if (state->tips.aloft == 0) {
        extras_swipe(run, events);
        return true;
    }
    Boost boost = run_boost(run);
    boost.happy_hour = 1; // which is for cats alone
    const Payout payout = score_payout(tips_value(rules, state->tips.streak + 1), 0, boost);
    state->score = points_add(state->score, payout.points);
    tips_catch(&state->tips, &state->chain, rules);
    if (run->setup.rules.chain.reset == RESET_TIMER && state->chain.gauge_ticks == 0) {
        state->chain = (Chain){0}; // or what the tip added would last with no gauge running
    }
    note_best_chain(run);
    tell_of_tip(run, events, TIP_CAUGHT, state->tips.streak, payout);
    return true;
}

bool extras_take(Run *run, Action action, Events *events) {
    const Rules *rules = &run->setup.rules;
    if (action == ACTION_CATCH) {
        return mouse_reach(run, events) || reach_for_tip(run, events);
    }
    if (action != ACTION_HAPPY_HOUR || !happy_hour_on_offer(rules, &run->state)) {
        return false;
    }
    run->state.meter -= rules->happy_hour.cost * METER_POINT;
    run->state.happy_cats = rules->happy_hour.cats;
    run_emit(run, events, EVENT_HAPPY_HOUR)->turn = TURN_STARTED;
    return true;
}

void extras_wait(Run *run, Events *events) {
    RunState *state = &run->state;
    if (state->tips.aloft > 0 && state->tips.lands_at[0] <= state->tick) {
        drop_tip(run, events);
    }
    if (run_list_is_changing(run)) {
        return;
    }
    if (chain_wait(&state->chain)) {
        break_chain(run, events);
    }
    if (state->entourage.cats_left > 0 && --state->entourage.ticks_left == 0) {
        end_entourage(run, events, TURN_LOST);
    }
}
