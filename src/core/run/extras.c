#include "extras.h"

#include "emit.h"

void extras_break_chain(Run *run, Events *events) {
    const Multiplier lost = run_boost(run).chain;
    if (run->state.chain.events > 0 || !multiplier_is_one(lost)) {
        emit(run, events, EVENT_CHAIN_BROKEN)->lost = lost;
    }
    run->state.chain = (Chain){0};
}

static void emit_tip(const Run *run, Events *events, TipResult result, int place, Payout payout) {
    emit(run, events, EVENT_TIP)->tip = (TipOutcome){result, place, payout, run->state.score};
}

void extras_drop_tip(Run *run, Events *events) {
    const int place = run->state.tips.streak + 1;
    tips_drop(&run->state.tips, &run->state.chain, &run->setup.rules.tips);
    emit_tip(run, events, TIP_DROPPED, place, (Payout){0});
}

static void throw_tip(Run *run, Events *events) {
    Tips *tips = &run->state.tips;
    if (tips->aloft == TIPS_ALOFT_MAX) {
        extras_drop_tip(run, events);
    }
    tips->lands_at[tips->aloft++] =
        run->state.tick + ticks_from_ms(run->setup.rules.tips.flight_ms);
    emit_tip(run, events, TIP_THROWN, tips->streak + tips->aloft, (Payout){0});
}

void extras_end_entourage(Run *run, Events *events, Turn turn) {
    run->state.entourage = (Entourage){0};
    emit(run, events, EVENT_ENTOURAGE)->turn = turn;
}

static void follow_entourage(Run *run, const Call *call, Events *events) {
    const Rules *rules = &run->setup.rules;
    Entourage *entourage = &run->state.entourage;
    if (entourage->cats_left > 0 && (!call->right || --entourage->cats_left == 0)) {
        extras_end_entourage(run, events, call->right ? TURN_COMPLETED : TURN_LOST);
    }
    if (call->presents.ticket) {
        *entourage = (Entourage){rules->entourage.cats, ticks_from_ms(rules->entourage.timer_ms)};
        emit(run, events, EVENT_ENTOURAGE)->turn = TURN_STARTED;
    }
}

static void note_best_chain(Run *run) {
    const Multiplier now = run_boost(run).chain;
    Multiplier *best = &run->state.best_chain;
    if (now.whole > best->whole || (now.whole == best->whole && now.milli > best->milli)) {
        *best = now;
    }
}

void extras_follow_call(Run *run, const Call *call, Events *events) {
    const Rules *rules = &run->setup.rules;
    RunState *state = &run->state;
    state->chain.catnip_milli += (int64_t)call->presents.sprigs * rules->catnip.adds_milli;
    note_best_chain(run);
    if (!call->right && rules->chain.reset == RESET_WRONG_CALL) {
        extras_break_chain(run, events);
    }
    if (state->happy_cats > 0 && (!call->right || --state->happy_cats == 0)) {
        state->happy_cats = 0;
        emit(run, events, EVENT_HAPPY_HOUR)->turn = call->right ? TURN_COMPLETED : TURN_LOST;
    }
    follow_entourage(run, call, events);
    if (call->presents.tip) {
        throw_tip(run, events);
    }
}

void extras_swipe(Run *run, Events *events) {
    run->state.tips.ready_at = run->state.tick + ticks_from_ms(run->setup.rules.tips.cool_down_ms);
    emit_tip(run, events, TIP_SWIPED, 0, (Payout){0});
}

bool extras_reach_for_tip(Run *run, Events *events) {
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
    emit_tip(run, events, TIP_CAUGHT, state->tips.streak, payout);
    return true;
}

bool extras_buy_happy_hour(Run *run, Events *events) {
    const Rules *rules = &run->setup.rules;
    if (!happy_hour_on_offer(rules, &run->state)) {
        return false;
    }
    run->state.meter -= rules->happy_hour.cost * METER_POINT;
    run->state.happy_cats = rules->happy_hour.cats;
    emit(run, events, EVENT_HAPPY_HOUR)->turn = TURN_STARTED;
    return true;
}
