#include "playthrough/hindsight.h"

#include <string.h>

enum { NO_MOMENT = -1, EXTRA_CALL_TICKS = TICK_RATE };

// Last night, as it might have gone.
typedef struct {
    const Residency *residency;
    const PlaythroughSetup *setup;
    Holdings holdings;
    int watched;        // the place in the hand whose guests are counted, or -1
    int moment;         // the deed before which the first favour is called in, or NO_MOMENT
    bool keeps_favours; // last night's are called in as they were
} Rerun;

static void count_guests(const Events *events, int watched, Hindsight *result) {
    for (int i = 0; watched >= 0 && i < events->count; i++) {
        const Call *call = &events->items[i].call;
        if (events->items[i].kind == EVENT_CALL && call->tag.acting >> watched & 1) {
            result->guests += call->points > 0;
            result->passed_over += call->passed_over;
        }
    }
}

static void step(Run *run, Action action, const Rerun *rerun, Hindsight *result) {
    Events events;
    run_step(run, action, &events);
    count_guests(&events, rerun->watched, result);
}

static void wait_for(Run *run, int tick, bool for_a_cat, const Rerun *rerun, Hindsight *result) {
    while (run->state.ending == ENDING_NONE &&
           (run->state.tick < tick || (for_a_cat && run->state.shut_ticks > 0))) {
        step(run, ACTION_NONE, rerun, result);
    }
}

static bool is_call(Action action) {
    return action == ACTION_ADMIT || action == ACTION_REFUSE;
}

static void repeat_deeds(Run *run, const Rerun *rerun, Hindsight *result) {
    const bool pardons = rerun->holdings.hand.at[HAND_FAVOURS].card.effects[EFFECT_PARDON];
    for (int i = 0; i < rerun->residency->deed_count; i++) {
        Deed deed = rerun->residency->deeds[i];
        const bool is_favour =
            deed.action == ACTION_FIRST_FAVOUR || deed.action == ACTION_SECOND_FAVOUR;
        if (i == rerun->moment) {
            wait_for(run, deed.tick - 1, true, rerun, result);
            step(run, ACTION_FIRST_FAVOUR, rerun, result);
            deed.action = pardons && deed.action == ACTION_REFUSE ? ACTION_ADMIT : deed.action;
        }
        wait_for(run, deed.tick, is_call(deed.action), rerun, result);
        if (deed.action != ACTION_NONE && (!is_favour || rerun->keeps_favours)) {
            step(run, deed.action, rerun, result);
        }
        if (deed.action == ACTION_SHUT_DOOR) {
            step(run, ACTION_LEAVE, rerun, result); // even if the rent is no longer made
        }
    }
}

static void fill_spare_seats(Run *run, const Rerun *rerun, Hindsight *result) {
    const RunState *state = &run->state;
    while (state->ending == ENDING_NONE) {
        wait_for(run, state->tick + EXTRA_CALL_TICKS, true, rerun, result);
        const Verdict verdict = arrival_judge(&state->list, &run->setup.rules, state->queue, NULL);
        step(run, verdict.worth > 0 ? ACTION_ADMIT : ACTION_REFUSE, rerun, result);
    }
}

// Gives the totals, not the differences.
static Hindsight play(const Rerun *rerun) {
    Hindsight result = {.known = true, .in_place_of = -1};
    RunSetup night = round_run_setup(rerun->setup, 0, 0);
    Run run;
    Events events;
    residency_dress_night(&night, rerun->setup, &rerun->holdings, rerun->residency->night);
    run_start(&run, &night, &events);
    repeat_deeds(&run, rerun, &result);
    wait_for(&run, rerun->residency->last_tick, false, rerun, &result);
    fill_spare_seats(&run, rerun, &result);
    const Payslip payslip = payslip_for(&run, rerun->setup);
    result.takings = run.state.seating.takings;
    result.fish = run.state.seating.room.fish + payslip_total(&payslip) - payslip.bonus;
    return result;
}

// The staff and refits of now, but with last night's fish, favours, bookings and growth.
static Rerun as_held(const Residency *residency, const PlaythroughSetup *setup) {
    Rerun rerun = {residency, setup, residency->opened_with, -1, NO_MOMENT, true};
    memcpy(rerun.holdings.refitted, residency->holdings.refitted, sizeof rerun.holdings.refitted);
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        Held *held = &rerun.holdings.hand.at[place];
        *held = (Held){.card = residency->holdings.hand.at[place].card};
        for (int then = HAND_STAFF; then < HAND_FAVOURS; then++) {
            const Held *earlier = &residency->opened_with.hand.at[then];
            if (strcmp(earlier->card.id.text, held->card.id.text) == 0) {
                held->growth = earlier->growth;
            }
        }
    }
    return rerun;
}

static Hindsight gain(Hindsight with, Hindsight without, const Card *card) {
    with.takings -= without.takings;
    with.fish -= without.fish;
    for (Effect effect = EFFECT_ROWS_ON; effect <= EFFECT_SIDES_SWAP; effect++) {
        with.known = with.known && card->effects[effect] == 0;
    }
    return with;
}

static bool is_better(Hindsight one, Hindsight other) {
    return one.takings != other.takings ? one.takings > other.takings : one.fish > other.fish;
}

static Hindsight with_favour(Rerun rerun, const Card *card) {
    rerun.keeps_favours = false;
    const Hindsight without = play(&rerun);
    Hindsight best = without;
    rerun.holdings.hand.at[HAND_FAVOURS] = (Held){.card = *card};
    for (rerun.moment = 0; rerun.moment < rerun.residency->deed_count; rerun.moment++) {
        const Hindsight tried = play(&rerun);
        best = is_better(tried, best) ? tried : best;
    }
    return gain(best, without, card);
}

static Hindsight with_card(Rerun rerun, int card) {
    const bool is_staff = setup_card(rerun.setup, card)->kind == CARD_STAFF;
    rerun.watched = is_staff ? hand_staff_count(&rerun.holdings.hand) : -1;
    holdings_add(&rerun.holdings, rerun.setup, card);
    return play(&rerun);
}

// A swap that the player can pay for comes before any that they cannot.
static Hindsight with_best_swap(const Rerun *held, int card) {
    const int lacking = setup_card(held->setup, card)->price - held->residency->holdings.fish;
    Hindsight best = {0};
    bool best_is_paid_for = false;
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        Rerun rerun = *held;
        const bool paid_for = card_resale(&rerun.holdings.hand.at[place].card) >= lacking;
        holdings_remove(&rerun.holdings, place);
        const Hindsight tried = with_card(rerun, card);
        if (place == HAND_STAFF ||
            (paid_for == best_is_paid_for ? is_better(tried, best) : paid_for)) {
            best = tried;
            best.in_place_of = place;
            best_is_paid_for = paid_for;
        }
    }
    return best;
}

Hindsight hindsight_of_offer(const Residency *residency, const PlaythroughSetup *setup, int card) {
    const Rerun held = as_held(residency, setup);
    const Card *offered = setup_card(setup, card);
    if (offered->kind == CARD_FAVOUR) {
        return with_favour(held, offered);
    }
    return gain(holdings_have_room(&held.holdings, offered->kind) ? with_card(held, card)
                                                                  : with_best_swap(&held, card),
                play(&held), offered);
}

Hindsight hindsight_of_staff(const Residency *residency, const PlaythroughSetup *setup, int place) {
    Rerun rerun = as_held(residency, setup);
    rerun.watched = place;
    const Hindsight with = play(&rerun);
    holdings_remove(&rerun.holdings, place);
    return gain(with, play(&rerun), &residency->holdings.hand.at[place].card);
}
