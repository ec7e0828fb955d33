#include "view/coach.h"

static const float least_seconds = 3.5f; // before something more pressing may take its place
static const float shown_seconds = 6;

int coach_favour(const Run *run) {
    for (int place = HAND_FAVOURS; place < HAND_TWIST; place++) {
        if (seating_can_call_favour(&run->state.seating, place)) {
            return place;
        }
    }
    return -1;
}

// None of this looks at the list, or the advice would give the answer away.
static bool is_due(Advice advice, const Run *run, bool rent_met) {
    const RunState *state = &run->state;
    const Arrival *waiting = &state->queue[0];
    const int taken = state->seating.room.taken;
    switch (advice) {
    case ADVICE_SHUT:
        return rent_met;
    case ADVICE_TAG:
        return true;
    case ADVICE_BRIBE:
        return state->shut_ticks == 0 && waiting->bribe > 0;
    case ADVICE_SEATS:
        return state->calls > 0 && (waiting->size != SIZE_CHONK || taken > 1);
    case ADVICE_RENT:
        return state->seating.takings > 0 && !run_has_made_rent(run);
    case ADVICE_FAVOUR:
        return coach_favour(run) >= 0 && taken > 0 && (waiting->size == SIZE_CHONK || taken > 3);
    default:
        return false;
    }
}

static Advice next_advice(const Coach *coach, const Run *run, bool rent_met) {
    for (Advice advice = ADVICE_NONE + 1; advice < ADVICE_COUNT; advice++) {
        if (!coach->given[advice] && is_due(advice, run, rent_met)) {
            return advice;
        }
    }
    return ADVICE_NONE;
}

static bool is_done(const Coach *coach, const Run *run) {
    if (coach->advice == ADVICE_FAVOUR && coach_favour(run) < 0) {
        return true;
    }
    return coach->advice == ADVICE_NONE || (coach->age > shown_seconds && run->state.calls > 0);
}

void coach_update(Coach *coach, const Run *run, bool rent_met, float seconds) {
    if (!coach->on || run->state.tick == 0 || run->state.ending != ENDING_NONE) {
        coach->advice = ADVICE_NONE;
        return;
    }
    const Advice next = next_advice(coach, run, rent_met);
    coach->age += seconds;
    if (is_done(coach, run) ||
        (next != ADVICE_NONE && coach->age > least_seconds && next < coach->advice)) {
        coach->advice = next;
        coach->given[next] = true;
        coach->age = 0;
    }
}
