#include "seats.h"

#include "emit.h"

static void price_queue(Run *run) {
    RunState *state = &run->state;
    for (int i = 0, ahead = 0; i < QUEUE_LENGTH; ahead += arrival_cats(&state->queue[i++])) {
        const Caller caller =
            run_caller(&run->setup.rules, run->setup.catalogue, state, &state->queue[i], ahead);
        const Tag tag = state->queue[i].cat ? tag_price(&caller) : (Tag){0};
        state->queue_tags[i] = tag.value;
        if (i == 0) {
            state->tag = tag;
        }
    }
}

void seats_price_queue(Run *run) {
    if (rules_have_seats(&run->setup.rules)) {
        run->state.seating.room.meter = run->state.meter;
        price_queue(run);
    }
}

void seats_take_call(Run *run, Call *call) {
    RunState *state = &run->state;
    const Caller caller =
        run_caller(&run->setup.rules, run->setup.catalogue, state, &call->arrival, 0);
    call->tag = state->tag;
    if (call->action == ACTION_ADMIT) {
        call->growth = seating_admit(&state->seating, &caller, !call->right, call->points);
        state->seating.pardons -= call->pardoned;
    } else if (call->passed_over) {
        call->growth = seating_pass_over_vip(&state->seating);
    }
    state->night.cats_left -= arrival_cats(&call->arrival);
}

bool seats_call_favour(Run *run, int place, Events *events) {
    RunState *state = &run->state;
    if (!seating_can_call_favour(&state->seating, place)) {
        return false;
    }
    Room *room = &state->seating.room;
    const int64_t gain = (int64_t)room->hand.at[place].card.effects[EFFECT_METER] * METER_POINT;
    const bool had_made_rent = run_has_made_rent(run);
    const FavourOutcome outcome = seating_call_favour(&state->seating, place);
    state->meter = meter_moved(&run->setup.rules, state->meter, gain);
    room->meter = meter_moved(&run->setup.rules, room->meter, gain);
    state->score = points_add(state->score, outcome.points);
    price_queue(run);
    emit(run, events, EVENT_FAVOUR)->favour = outcome;
    if (!had_made_rent && run_has_made_rent(run)) {
        emit(run, events, EVENT_RENT_MET);
    }
    return true;
}
