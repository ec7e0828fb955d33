#include "core/run.h"

#include "deal/act.h"
#include "night/mouse.h"
#include "night/quota.h"
#include "scoring/extras.h"

Event *run_emit(const Run *run, Events *events, EventKind kind) {
    Event *event = &events->items[events->count++];
    *event = (Event){.kind = kind, .tick = run->state.tick};
    return event;
}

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

int run_last_tick(const Rules *rules) {
    return rules->clock_seconds > 0 ? rules->clock_seconds * TICK_RATE : RUN_TICKS_MAX;
}

bool run_list_is_changing(const Run *run) {
    const RunState *state = &run->state;
    return state->queue[0].brings_list && state->shut_ticks > 0 &&
           state->shut_ticks <= ticks_from_ms(run->setup.rules.door.list_change_ms);
}

bool run_list_is_face_down(const Rules *rules, const RunState *state) {
    return rules->twist.face_down_ms > 0 &&
           state->tick - state->list_tick >= ticks_from_ms(rules->twist.face_down_ms);
}

bool happy_hour_on_offer(const Rules *rules, const RunState *state) {
    return rules->happy_hour.cats > 0 && state->happy_cats == 0 &&
           state->meter >= rules->happy_hour.from * METER_POINT;
}

int64_t entourage_pay(const Rules *rules, int place) {
    return points_times(rules->entourage.first, points_doubled(place - 1));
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
    run_emit(run, events, EVENT_CAT)->cat = run->state.queue[0].cat;
    mouse_follow_door(run, events);
}

static void finish(Run *run, Ending ending, Events *events) {
    run->state.ending = ending;
    run_emit(run, events, EVENT_END);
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
    };
    run->state.meter = setup->rules.meter.start * METER_POINT;
    run->state.list = run->dealer.list;
    fill_queue(run);
    events->count = 0;
    run_emit(run, events, EVENT_START);
    run_emit(run, events, EVENT_LIST);
    open_door(run, events);
}

static Call weigh_call(const Run *run, Action action) {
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
    const int worth = call.verdict.worth;
    call.right = (action == ACTION_ADMIT) == (worth > 0);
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

static void shut_door(Run *run, bool stumbled) {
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
    run->early_press = ACTION_NONE;
    extras_pay(run, &call);
    call.score = points_add(state->score, call.points);
    state->meter = call.meter;
    state->score = call.score;
    state->combo = call.combo;
    state->best_combo = int_max(state->best_combo, call.combo);
    state->calls++;
    state->right_calls += call.right;
    run_emit(run, events, EVENT_CALL)->call = call;
    extras_follow(run, &call, events);
    if (quota_count(run, &call, events)) {
        dealer_begin_act(&run->dealer);
        fill_queue(run);
    } else {
        move_queue(run, &call);
    }
    shut_door(run, !call.right);
}

static void take_action(Run *run, Action action, Events *events) {
    // A replay holds one move a tick, so after one of these a kept press waits for the next.
    if (action != ACTION_NONE && extras_take(run, action, events)) {
        return;
    }
    const Action call = action == ACTION_ADMIT || action == ACTION_REFUSE ? action : ACTION_NONE;
    const Action press = run->early_press != ACTION_NONE ? run->early_press : call;
    if (press == ACTION_NONE) {
        return;
    }
    if (run->state.shut_ticks == 0) {
        judge(run, weigh_call(run, press), events);
    } else if (run->state.shut_ticks <= ticks_from_ms(run->setup.rules.door.early_press_ms)) {
        run->early_press = press;
    }
}

// A cat barges as a tick ends and not as the next begins, when a replay that stops there would
// already have left.
static void keep_waiting(Run *run, Events *events) {
    const int patience_ms = run->setup.rules.twist.patience_ms;
    run->state.waited_ticks++;
    if (patience_ms > 0 && run->state.waited_ticks >= ticks_from_ms(patience_ms)) {
        Call call = weigh_call(run, ACTION_ADMIT);
        call.barged = true;
        judge(run, call, events);
    }
}

static void put_up_list(Run *run, Events *events) {
    RunState *state = &run->state;
    if (state->queue[0].phase > 0) {
        state->night.phase = state->queue[0].phase;
        run_emit(run, events, EVENT_PHASE);
    }
    state->list = run->dealer.list;
    state->list_tick = state->tick;
    state->list_changes++;
    run_emit(run, events, EVENT_LIST);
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
    if (rules_are_a_night(rules) && !state->queue[0].cat) {
        return state->night.guests >= night_quota(rules) ? ENDING_CLEARED : ENDING_QUEUE;
    }
    return state->tick >= run_last_tick(rules) ? ENDING_TIME : ENDING_NONE;
}

void run_leave(Run *run, Events *events) {
    if (run->state.ending == ENDING_NONE) {
        finish(run, ENDING_LEFT, events);
    }
}

void run_step(Run *run, Action action, Events *events) {
    RunState *state = &run->state;
    events->count = 0;
    if (action == ACTION_LEAVE || state->ending != ENDING_NONE) {
        run_leave(run, events);
        return;
    }
    take_action(run, action, events);
    if (ending_due(run) == ENDING_NONE) {
        state->tick++;
        state->meter = meter_moved(&run->setup.rules, state->meter, -drain_next(&run->drain));
    }
    if (ending_due(run) == ENDING_NONE) {
        extras_wait(run, events);
        work_door(run, events);
    }
    const Ending ending = ending_due(run);
    if (ending != ENDING_NONE) {
        finish(run, ending, events);
    }
}
