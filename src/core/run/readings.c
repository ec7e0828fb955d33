// What follows from a run's state, for its own parts and for whatever shows it.
#include "core/run.h"

static int meter_multiplier(const Rules *rules, Zone zone) {
    if (rules->pay.meter_multiplies == MULTIPLIES_RANK) {
        return zone_rank(zone);
    }
    return rules->pay.meter_multiplies == MULTIPLIES_YES ? zone_multiplier(zone) : 1;
}

Boost run_boost(const Run *run) {
    const Rules *rules = &run->setup.rules;
    return (Boost){
        .meter = meter_multiplier(rules, run_zone(run)),
        .chain = chain_multiplier(&run->state.chain, &rules->chain),
        .happy_hour = run->state.happy_cats > 0 ? rules->happy_hour.factor : 1,
    };
}

static bool act_has(const Rules *rules, const RunState *state, ActTwist twist) {
    return rules->night.act_twist == (int)twist &&
           state->night.phase >= rules->night.act_twist_from;
}

int run_face_up_ms(const Rules *rules, const RunState *state) {
    return act_has(rules, state, ACT_FACE_DOWN) ? rules->night.act_twist_ms
                                                : rules->twist.face_down_ms;
}

bool run_list_is_face_down(const Rules *rules, const RunState *state) {
    const int face_up_ms = run_face_up_ms(rules, state);
    return face_up_ms > 0 && state->tick - state->list_tick >= ticks_from_ms(face_up_ms);
}

Caller run_caller(const Rules *rules, const Catalogue *catalogue, const RunState *state,
                  const Arrival *arrival, int ahead) {
    return (Caller){rules, catalogue, &state->seating.room, arrival,
                    state->night.cats_left - ahead};
}

bool happy_hour_on_offer(const Rules *rules, const RunState *state) {
    return rules->happy_hour.cats > 0 && state->happy_cats == 0 &&
           state->meter >= rules->happy_hour.from * METER_POINT;
}

int64_t entourage_pay(const Rules *rules, int place) {
    return points_times(rules->entourage.first, points_doubled(place - 1));
}

bool run_is_dark(const Rules *rules, const RunState *state) {
    return rules->twist.blackout || state->duel.dark_cats > 0 ||
           act_has(rules, state, ACT_BLACKOUT);
}

int run_patience_ms(const Rules *rules, const RunState *state) {
    if (act_has(rules, state, ACT_RUSH)) {
        return rules->night.act_twist_ms;
    }
    return state->duel.rush_cats > 0 ? rules->whistles.rush_patience_ms : rules->twist.patience_ms;
}

Side run_half_held(const Rules *rules, const RunState *state, int player) {
    return (Side)((player + state->list_changes / rules->halves.lists) % SIDE_COUNT);
}

Vote run_right_vote(const Rules *rules, const RunState *state, int player) {
    const Side half = run_half_held(rules, state, player);
    const bool matches = guest_list_judge(&state->list, rules, state->queue[0].cat).matched[half];
    return matches == (half == SIDE_VIP) ? VOTE_YES : VOTE_NO;
}
