#include "core/run.h"

#include "deal/headliner.h"

static Event *emit(const Run *run, Events *events, EventKind kind) {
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

// The door is shut on a new list, and the chain's gauge and an entourage's timer wait.
static bool list_is_changing(const Run *run) {
    const RunState *state = &run->state;
    return state->queue[0].brings_list && state->shut_ticks > 0 &&
           state->shut_ticks <= ticks_from_ms(run->setup.rules.door.list_change_ms);
}

bool run_list_is_face_down(const Rules *rules, const RunState *state) {
    return rules->twist.face_down_ms > 0 &&
           state->tick - state->list_tick >= ticks_from_ms(rules->twist.face_down_ms);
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

// Works out all that the call pays. Comes before its event.
static void pay_call(Run *run, Call *call) {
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

static void break_chain(Run *run, Events *events) {
    const Multiplier lost = run_boost(run).chain;
    if (run->state.chain.events > 0 || !multiplier_is_one(lost)) {
        emit(run, events, EVENT_CHAIN_BROKEN)->lost = lost;
    }
    run->state.chain = (Chain){0};
}

static void emit_tip(const Run *run, Events *events, TipResult result, int place, Payout payout) {
    emit(run, events, EVENT_TIP)->tip = (TipOutcome){result, place, payout, run->state.score};
}

static void drop_tip(Run *run, Events *events) {
    const int place = run->state.tips.streak + 1;
    tips_drop(&run->state.tips, &run->state.chain, &run->setup.rules.tips);
    emit_tip(run, events, TIP_DROPPED, place, (Payout){0});
}

static void throw_tip(Run *run, Events *events) {
    Tips *tips = &run->state.tips;
    if (tips->aloft == TIPS_ALOFT_MAX) {
        drop_tip(run, events);
    }
    tips->lands_at[tips->aloft++] =
        run->state.tick + ticks_from_ms(run->setup.rules.tips.flight_ms);
    emit_tip(run, events, TIP_THROWN, tips->streak + tips->aloft, (Payout){0});
}

static void end_entourage(Run *run, Events *events, Turn turn) {
    run->state.entourage = (Entourage){0};
    emit(run, events, EVENT_ENTOURAGE)->turn = turn;
}

static void follow_entourage(Run *run, const Call *call, Events *events) {
    const Rules *rules = &run->setup.rules;
    Entourage *entourage = &run->state.entourage;
    if (entourage->cats_left > 0 && (!call->right || --entourage->cats_left == 0)) {
        end_entourage(run, events, call->right ? TURN_COMPLETED : TURN_LOST);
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

// What follows from the call. Comes after its event.
static void follow_call(Run *run, const Call *call, Events *events) {
    const Rules *rules = &run->setup.rules;
    RunState *state = &run->state;
    state->chain.catnip_milli += (int64_t)call->presents.sprigs * rules->catnip.adds_milli;
    note_best_chain(run);
    if (!call->right && rules->chain.reset == RESET_WRONG_CALL) {
        break_chain(run, events);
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

// A reach at nothing, which starts the cool-down.
static void swipe(Run *run, Events *events) {
    run->state.tips.ready_at = run->state.tick + ticks_from_ms(run->setup.rules.tips.cool_down_ms);
    emit_tip(run, events, TIP_SWIPED, 0, (Payout){0});
}

static bool mouse_is_awaited(const Run *run) {
    const Rules *rules = &run->setup.rules;
    return rules_are_a_night(rules) && rules->night.mouse_at > 0 &&
           run->state.night.mouse == MOUSE_AWAY;
}

static void move_mouse(Run *run, Mouse mouse, Events *events) {
    run->state.night.mouse = mouse;
    emit(run, events, EVENT_MOUSE)->mouse = mouse;
}

static void peek_or_hide_mouse(Run *run, Events *events) {
    const int cats_since = run->state.calls + 1 - run->setup.rules.night.mouse_at;
    if (mouse_is_awaited(run) && cats_since == 0) {
        move_mouse(run, MOUSE_PEEKING, events);
    } else if (run->state.night.mouse == MOUSE_PEEKING && cats_since == MOUSE_PEEK_CATS) {
        move_mouse(run, MOUSE_GONE, events);
    }
}

// Returns whether the mouse took the catch: it was found, or has yet to peek.
static bool reach_for_mouse(Run *run, Events *events) {
    NightState *night = &run->state.night;
    if (night->mouse == MOUSE_PEEKING) {
        move_mouse(run, MOUSE_FOUND, events);
        return true;
    }
    if (!mouse_is_awaited(run) || run->state.tips.aloft > 0) {
        return false;
    }
    // Every try counts, even in a swipe's cool-down, or hammering could outlast an early mouse.
    swipe(run, events);
    if (++night->mouse_tries == MOUSE_TRIES_MAX) {
        move_mouse(run, MOUSE_GONE, events);
    }
    return true;
}

static bool reach_for_tip(Run *run, Events *events) {
    const TipRules *rules = &run->setup.rules.tips;
    RunState *state = &run->state;
    // A script can throw tips under rules that deal none.
    if ((rules->every == 0 && state->tips.aloft == 0) || state->tick < state->tips.ready_at) {
        return false;
    }
    if (state->tips.aloft == 0) {
        swipe(run, events);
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

static void finish(Run *run, Ending ending, Events *events) {
    run->state.ending = ending;
    if (rules_have_seats(&run->setup.rules)) {
        seating_end_night(&run->state.seating, ending == ENDING_SHUT);
    }
    emit(run, events, EVENT_END);
}

// The cards see the meter as it was when the cat reached the door, so waiting changes no tag.
static void price_queue(Run *run, bool arriving) {
    RunState *state = &run->state;
    if (!rules_have_seats(&run->setup.rules)) {
        return;
    }
    state->seating.room.meter = arriving ? state->meter : state->seating.room.meter;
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

static bool call_favour(Run *run, int place, Events *events) {
    RunState *state = &run->state;
    if (!seating_can_call_favour(&state->seating, place)) {
        return false;
    }
    const int gain = state->seating.room.hand.at[place].card.effects[EFFECT_METER];
    const bool had_made_rent = run_has_made_rent(run);
    const FavourOutcome outcome = seating_call_favour(&state->seating, place);
    state->meter = meter_moved(&run->setup.rules, state->meter, (int64_t)gain * METER_POINT);
    state->score = points_add(state->score, outcome.points);
    price_queue(run, gain > 0);
    emit(run, events, EVENT_FAVOUR)->favour = outcome;
    if (!had_made_rent && run_has_made_rent(run)) {
        emit(run, events, EVENT_RENT_MET);
    }
    return true;
}

// Returns whether the action was other than a call, and did something.
static bool take_side_action(Run *run, Action action, Events *events) {
    const Rules *rules = &run->setup.rules;
    if (action == ACTION_FIRST_FAVOUR || action == ACTION_SECOND_FAVOUR) {
        return call_favour(run, HAND_FAVOURS + (action == ACTION_SECOND_FAVOUR), events);
    }
    if (action == ACTION_SHUT_DOOR && run_has_made_rent(run)) {
        finish(run, ENDING_SHUT, events);
        return true;
    }
    if (action == ACTION_CATCH) {
        return reach_for_mouse(run, events) || reach_for_tip(run, events);
    }
    if (action != ACTION_HAPPY_HOUR || !happy_hour_on_offer(rules, &run->state)) {
        return false;
    }
    run->state.meter -= rules->happy_hour.cost * METER_POINT;
    run->state.happy_cats = rules->happy_hour.cats;
    emit(run, events, EVENT_HAPPY_HOUR)->turn = TURN_STARTED;
    return true;
}

// After the tick has been counted, and before the door moves.
static void count_down_timers(Run *run, Events *events) {
    RunState *state = &run->state;
    if (state->tips.aloft > 0 && state->tips.lands_at[0] <= state->tick) {
        drop_tip(run, events);
    }
    if (list_is_changing(run)) {
        return;
    }
    if (chain_wait(&state->chain)) {
        break_chain(run, events);
    }
    if (state->entourage.cats_left > 0 && --state->entourage.ticks_left == 0) {
        end_entourage(run, events, TURN_LOST);
    }
}

// At the rank that the last guest left the meter on.
static void pay_leftovers(Run *run) {
    NightState *night = &run->state.night;
    night->leftovers = night->cats_left;
    night->leftover_points =
        (int64_t)night->leftovers * run->setup.rules.night.leftover * run_boost(run).meter;
    night->cats_left = 0;
    run->state.score = points_add(run->state.score, night->leftover_points);
}

// After the call's event. Returns whether it met the quota, which happens once at most.
static bool count_towards_quota(Run *run, const Call *call, Events *events) {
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

// Before the call's event, which tells what the cards made of it.
static void seat(Run *run, Call *call) {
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
    price_queue(run, true);
    emit(run, events, EVENT_CAT)->cat = run->state.queue[0].cat;
    peek_or_hide_mouse(run, events);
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
    pay_call(run, &call);
    if (rules_have_seats(&run->setup.rules)) {
        seat(run, &call);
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
    follow_call(run, &call, events);
    if (count_towards_quota(run, &call, events)) {
        dealer_begin_act(&run->dealer);
        fill_queue(run);
    } else {
        move_queue(run, &call);
    }
    price_queue(run, true);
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
    if (state->ending != ENDING_NONE) {
        return;
    }
    if (ending_due(run) == ENDING_NONE) {
        state->tick++;
        drain_meter(run);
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
