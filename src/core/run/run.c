// The door and the clock: the queue moves up, lists change, the meter drains and the run ends.
#include "core/run.h"

#include "call.h"
#include "deal/headliner.h"
#include "emit.h"
#include "extras.h"
#include "mouse.h"
#include "quota.h"
#include "seats.h"
#include "votes.h"
#include "whistles.h"

int run_last_tick(const Rules *rules) {
    return rules->clock_seconds > 0 ? rules->clock_seconds * TICK_RATE : RUN_TICKS_MAX;
}

// The door is shut on a new list, and the chain's gauge and an entourage's timer wait.
static bool list_is_changing(const Run *run) {
    const RunState *state = &run->state;
    return state->queue[0].brings_list && state->shut_ticks > 0 &&
           state->shut_ticks <= ticks_from_ms(run->setup.rules.door.list_change_ms);
}

static void finish(Run *run, Ending ending, Events *events) {
    run->state.ending = ending;
    if (rules_have_seats(&run->setup.rules)) {
        seating_end_night(&run->state.seating, ending == ENDING_SHUT);
    }
    emit(run, events, EVENT_END);
}

// Returns whether the action was other than a call, and did something.
static bool take_side_action(Run *run, Action action, Events *events) {
    if (action == ACTION_FIRST_FAVOUR || action == ACTION_SECOND_FAVOUR) {
        return seats_call_favour(run, HAND_FAVOURS + (action == ACTION_SECOND_FAVOUR), events);
    }
    if (action == ACTION_SHUT_DOOR && run_has_made_rent(run)) {
        finish(run, ENDING_SHUT, events);
        return true;
    }
    if (action == ACTION_BLOW || action == ACTION_SPEND) {
        return whistles_use(run, action == ACTION_BLOW ? WHISTLES_BLOWN : WHISTLES_SPENT, events);
    }
    if (action == ACTION_CATCH) {
        return mouse_reach_for(run, events) || extras_reach_for_tip(run, events);
    }
    return action == ACTION_HAPPY_HOUR && extras_buy_happy_hour(run, events);
}

// After the tick has been counted, and before the door moves.
static void count_down_timers(Run *run, Events *events) {
    RunState *state = &run->state;
    if (state->tips.aloft > 0 && state->tips.lands_at[0] <= state->tick) {
        extras_drop_tip(run, events);
    }
    if (list_is_changing(run)) {
        return;
    }
    if (chain_wait(&state->chain)) {
        extras_break_chain(run, events);
    }
    if (state->entourage.cats_left > 0 && --state->entourage.ticks_left == 0) {
        extras_end_entourage(run, events, TURN_LOST);
    }
}

// Rows are struck off after the deal, so that the same cats come.
static GuestList list_dealt(const Run *run) {
    const Rules *rules = &run->setup.rules;
    GuestList list = run->dealer.list;
    Section *banned = &list.sides[SIDE_BANNED];
    for (int i = 0; rules_have_seats(rules) && i < rules->room.rows_off && banned->count > 0; i++) {
        banned->rows[--banned->count] = 0;
    }
    return list;
}

static Arrival deal(Run *run) {
    return dealer_next(&run->dealer, &run->setup.rules, run->setup.catalogue);
}

static void fill_queue(Run *run) {
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        run->state.queue[i] = deal(run);
    }
}

static void open_door(Run *run, Events *events) {
    seats_price_queue(run);
    emit(run, events, EVENT_CAT)->cat = run->state.queue[0].cat;
    mouse_peek_or_hide(run, events);
}

void run_start(Run *run, const RunSetup *setup, Events *events) {
    *run = (Run){
        .setup = *setup,
        .dealer =
            dealer_start(&setup->rules, setup->catalogue, setup->script, setup->seed, setup->drill),
        .drain = drain_start(&setup->rules),
        .presents = presents_start(&setup->rules, setup->seed),
        .state.score = setup->opening_score,
        .state.best_chain.whole = 1,
        .state.night.cats_left = night_queue_cats(&setup->rules),
        .state.seating = seating_start(&setup->terms, &setup->rules),
    };
    run->state.meter = setup->rules.meter.start * METER_POINT;
    run->state.list = list_dealt(run);
    fill_queue(run);
    events->count = 0;
    emit(run, events, EVENT_START);
    emit(run, events, EVENT_LIST);
    open_door(run, events);
}

static void move_queue(Run *run, const Call *call) {
    RunState *state = &run->state;
    if (call->arrival.finale && !call->right) {
        return; // he comes again
    }
    for (int i = 1; i < QUEUE_LENGTH; i++) {
        state->queue[i - 1] = state->queue[i];
    }
    state->queue[QUEUE_LENGTH - 1] = deal(run);
}

static void await_next_cat(Run *run, bool stumbled) {
    const Rules *rules = &run->setup.rules;
    RunState *state = &run->state;
    state->waited_ticks = 0;
    state->shut_ticks = act_door_ticks(rules, &state->queue[0]);
    if (stumbled) {
        state->shut_ticks += ticks_from_ms(rules->door.stumble_ms);
    }
    if (state->queue[0].brings_list) {
        state->shut_ticks += ticks_from_ms(rules->door.list_change_ms);
    }
}

static void judge(Run *run, Call call, Events *events) {
    RunState *state = &run->state;
    const bool had_made_rent = run_has_made_rent(run);
    run->early_press = ACTION_NONE;
    call_pay(run, &call);
    if (rules_have_seats(&run->setup.rules)) {
        seats_take_call(run, &call);
    }
    if (rules_have_whistles(&run->setup.rules)) {
        whistles_count_call(run, &call);
    }
    if (rules_tear_the_list(&run->setup.rules)) {
        votes_close(run, &call);
    }
    call.score = points_add(state->score, call.points);
    state->meter = call.meter;
    state->score = call.score;
    state->combo = call.combo;
    state->best_combo = int_max(state->best_combo, call.combo);
    state->calls++;
    state->right_calls += call.right;
    emit(run, events, EVENT_CALL)->call = call;
    if (!had_made_rent && run_has_made_rent(run)) {
        emit(run, events, EVENT_RENT_MET);
    }
    extras_follow_call(run, &call, events);
    whistles_follow_call(run, events);
    if (quota_count_call(run, &call, events)) {
        dealer_begin_act(&run->dealer);
        fill_queue(run);
    } else {
        move_queue(run, &call);
    }
    seats_price_queue(run);
    await_next_cat(run, !call.right);
}

static void take_action(Run *run, Action action, Events *events) {
    // A replay holds one move a tick, so after one of these a kept press waits for the next.
    if (action != ACTION_NONE && take_side_action(run, action, events)) {
        return;
    }
    const Action call = action == ACTION_ADMIT || action == ACTION_REFUSE ? action : ACTION_NONE;
    const Action press = run->early_press != ACTION_NONE ? run->early_press : call;
    if (press == ACTION_NONE) {
        return;
    }
    if (run->state.shut_ticks == 0) {
        judge(run, call_weigh(run, press), events);
    } else if (run->state.shut_ticks <= ticks_from_ms(run->setup.rules.door.early_press_ms)) {
        run->early_press = press;
    }
}

// A cat barges as a tick ends and not as the next begins, when a replay that stops there would
// already have left.
static void keep_waiting(Run *run, Events *events) {
    const int patience_ms = run_patience_ms(&run->setup.rules, &run->state);
    run->state.waited_ticks++;
    if (patience_ms > 0 && run->state.waited_ticks >= ticks_from_ms(patience_ms)) {
        Call call = call_weigh(run, ACTION_ADMIT);
        call.barged = true;
        judge(run, call, events);
    }
}

static void put_up_list(Run *run, Events *events) {
    RunState *state = &run->state;
    if (state->queue[0].phase > 0) {
        state->night.phase = state->queue[0].phase;
        emit(run, events, EVENT_PHASE);
    }
    state->list = list_dealt(run);
    state->list_tick = state->tick;
    state->list_changes++;
    emit(run, events, EVENT_LIST);
}

static void work_door(Run *run, Events *events) {
    RunState *state = &run->state;
    if (state->shut_ticks == 0) {
        keep_waiting(run, events);
        return;
    }
    state->shut_ticks--;
    // The old list stays up through a stumble, so that the player can see what went wrong.
    if (state->queue[0].brings_list &&
        state->shut_ticks == ticks_from_ms(run->setup.rules.door.list_change_ms)) {
        put_up_list(run, events);
    }
    if (state->shut_ticks == 0) {
        open_door(run, events);
    }
}

static inline Ending ending_due(const Run *run) {
    const Rules *rules = &run->setup.rules;
    const RunState *state = &run->state;
    if (state->meter == 0) {
        return ENDING_EMPTY;
    }
    if (rules_have_seats(rules) && room_empty_seats(&state->seating.room) == 0) {
        return ENDING_FULL;
    }
    if (rules_have_seats(rules) && !state->queue[0].cat) {
        return ENDING_QUEUE;
    }
    if (rules_are_a_night(rules) && !state->queue[0].cat) {
        return state->night.guests >= night_quota(rules) ? ENDING_CLEARED : ENDING_QUEUE;
    }
    return state->tick >= run_last_tick(rules) ? ENDING_TIME : ENDING_NONE;
}

static void drain_meter(Run *run) {
    RunState *state = &run->state;
    const int64_t drained = drain_next(&run->drain);
    if (state->seating.frozen_ticks > 0) {
        state->seating.frozen_ticks--;
    } else {
        state->meter = meter_moved(&run->setup.rules, state->meter, -drained);
    }
}

void run_end(Run *run, Ending ending, Events *events) {
    if (run->state.ending == ENDING_NONE) {
        finish(run, ending, events);
    }
}

static void let_a_tick_pass(Run *run, Events *events) {
    RunState *state = &run->state;
    if (state->ending != ENDING_NONE) {
        return;
    }
    if (ending_due(run) == ENDING_NONE) {
        state->tick++;
        drain_meter(run);
        if (state->duel.trouble_count > 0) {
            whistles_await_trouble(run, events);
        }
    }
    if (ending_due(run) == ENDING_NONE) {
        count_down_timers(run, events);
        work_door(run, events);
    }
    const Ending ending = ending_due(run);
    if (ending != ENDING_NONE) {
        finish(run, ending, events);
    }
}

void run_step(Run *run, Action action, Events *events) {
    events->count = 0;
    if (action == ACTION_LEAVE || run->state.ending != ENDING_NONE) {
        run_end(run, ENDING_LEFT, events);
        return;
    }
    take_action(run, action, events);
    let_a_tick_pass(run, events);
}

void run_step_together(Run *run, const Action *actions, Events *events) {
    events->count = 0;
    if (actions[0] == ACTION_LEAVE || actions[1] == ACTION_LEAVE ||
        run->state.ending != ENDING_NONE) {
        run_end(run, ENDING_LEFT, events);
        return;
    }
    take_action(run, votes_take(run, actions, events), events);
    let_a_tick_pass(run, events);
}
