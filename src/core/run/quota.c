#include "quota.h"

#include "emit.h"

// At the rank that the last guest left the meter on.
static void pay_leftovers(Run *run) {
    NightState *night = &run->state.night;
    night->leftovers = night->cats_left;
    night->leftover_points =
        (int64_t)night->leftovers * run->setup.rules.night.leftover * run_boost(run).meter;
    night->cats_left = 0;
    run->state.score = points_add(run->state.score, night->leftover_points);
}

bool quota_count_call(Run *run, const Call *call, Events *events) {
    const Rules *rules = &run->setup.rules;
    NightState *night = &run->state.night;
    if (!rules_are_a_night(rules)) {
        return false;
    }
    const bool admitted = call->action == ACTION_ADMIT;
    night->rank_total += zone_rank(meter_zone(rules, call->meter_before));
    night->crashers += admitted && !call->right;
    if (call->arrival.phase > 0) {
        return false; // the club is full, and nothing in the act can undo that
    }
    night->cats_left -= arrival_cats(&call->arrival);
    if (admitted && !call->right) {
        night->guests = int_max(night->guests - 1, 0);
    } else if (admitted && call->arrival.visit <= 1) {
        night->guests += arrival_cats(&call->arrival);
    }
    if (night->guests < night_quota(rules)) {
        return false;
    }
    pay_leftovers(run);
    emit(run, events, EVENT_QUOTA);
    return true;
}
