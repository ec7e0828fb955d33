#include "core/seating.h"

Seating seating_start(const Terms *terms, const Rules *rules) {
    return (Seating){.room = {terms->hand, rules->room.seats, .fish = terms->fish}};
}

// `caller` may be NULL unless it is for a guest. Returns who grew.
static HandSet grow(Hand *hand, Grows occasion, int times, const Caller *caller) {
    HandSet grown = 0;
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        Held *held = &hand->at[place];
        if (held->card.grows != occasion || held->off ||
            (caller && !caller_meets(caller, &held->card.when))) {
            continue;
        }
        const int nightly = held->card.effects[EFFECT_NIGHTLY];
        const int allowed = nightly > 0 ? nightly - held->grown_tonight : times;
        const int gain = int_min(int_min(times, allowed), GROWTH_MAX - held->growth);
        held->growth += gain;
        held->grown_tonight += gain;
        grown |= (HandSet)(gain > 0) << place;
    }
    return grown;
}

static HandSet wither(Hand *hand) {
    HandSet withered = 0;
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        Held *held = &hand->at[place];
        if (held->card.effects[EFFECT_FRAGILE] && !held->off && held->growth > 0) {
            held->growth = 0;
            withered |= 1U << place;
        }
    }
    return withered;
}

// Only a guest that a favour acts on counts against it.
static void wear_out_favours(Hand *hand, const Caller *caller) {
    for (int place = HAND_FAVOURS; place < HAND_TWIST; place++) {
        Held *held = &hand->at[place];
        if (held->guests_left > 0 && caller_meets(caller, &held->card.when) &&
            --held->guests_left == 0) {
            *held = (Held){0};
        }
    }
}

Growth seating_admit(Seating *seating, const Caller *caller, bool crasher, int64_t paid) {
    Room *room = &seating->room;
    const int bribe = caller->arrival->bribe;
    Growth growth = {grow(&room->hand, GROWS_BRIBE, bribe > 0, NULL), 0};
    if (crasher) {
        growth.withered = wither(&room->hand);
    } else {
        growth.grown |= grow(&room->hand, GROWS_GUEST, 1, caller);
    }
    if (!crasher || caller->rules->room.crashers_pay) {
        wear_out_favours(&room->hand, caller);
    }
    room->seated[room->taken++] = (Seated){*caller->arrival, crasher, paid};
    room->fish = fish_added(room->fish, bribe);
    seating->bribes += bribe;
    seating->crashers += crasher;
    seating->takings = points_add(seating->takings, paid);
    return growth;
}

Growth seating_pass_over_vip(Seating *seating) {
    return (Growth){grow(&seating->room.hand, GROWS_VIP_TURNED_AWAY, 1, NULL), 0};
}

void seating_end_night(Seating *seating, bool shut) {
    Room *room = &seating->room;
    grow(&room->hand, GROWS_NIGHT, 1, NULL);
    grow(&room->hand, GROWS_CLEAN_NIGHT, seating->crashers == 0, NULL);
    grow(&room->hand, GROWS_FULL_HOUSE, room_empty_seats(room) == 0, NULL);
    grow(&room->hand, GROWS_EMPTY_SEAT, shut ? room_empty_seats(room) : 0, NULL);
}

static int64_t most_paid(const Room *room) {
    int64_t most = 0;
    for (int i = 0; i < room->taken; i++) {
        most = room->seated[i].paid > most ? room->seated[i].paid : most;
    }
    return most;
}

// The club keeps what it paid. Of equals, the first to have come in goes.
static void evict_cheapest(Room *room) {
    int cheapest = 0;
    for (int i = 1; i < room->taken; i++) {
        cheapest = room->seated[i].paid < room->seated[cheapest].paid ? i : cheapest;
    }
    room->taken--;
    for (int i = cheapest; i < room->taken; i++) {
        room->seated[i] = room->seated[i + 1];
    }
}

bool seating_can_call_favour(const Seating *seating, int place) {
    const Room *room = &seating->room;
    const Held *held = &room->hand.at[place];
    const int *effects = held->card.effects;
    return card_exists(&held->card) && held->guests_left == 0 &&
           (!effects[EFFECT_EVICT] || room->taken > 0) &&
           (!effects[EFFECT_ENCORE] || most_paid(room) > 0) &&
           (!effects[EFFECT_SEATS] || room->seats < SEATS_MAX);
}

FavourOutcome seating_call_favour(Seating *seating, int place) {
    Room *room = &seating->room;
    Held *held = &room->hand.at[place];
    const int *effects = held->card.effects;
    const FavourOutcome outcome = {place, held->card.id,
                                   effects[EFFECT_ENCORE] ? most_paid(room) : 0,
                                   int_min(effects[EFFECT_EVICT], room->taken)};
    for (int i = 0; i < outcome.evicted; i++) {
        evict_cheapest(room);
    }
    room->seats = int_min(room->seats + effects[EFFECT_SEATS], SEATS_MAX);
    room->fish = fish_added(room->fish, effects[EFFECT_FISH]);
    seating->takings = points_add(seating->takings, outcome.points);
    seating->pardons += effects[EFFECT_PARDON];
    seating->frozen_ticks += effects[EFFECT_FREEZE] * TICK_RATE;
    if (card_prices_tags(&held->card)) {
        held->guests_left = int_max(effects[EFFECT_GUESTS], 1);
    } else {
        *held = (Held){0};
    }
    return outcome;
}
