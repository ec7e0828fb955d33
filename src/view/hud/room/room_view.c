#include "view/room_view.h"

#include "view/figures.h"
#include "view/motion.h"

#include <string.h>

static const float last_bill_seconds = 0.75f;

static void note_guests(RoomView *view, const Room *room) {
    memcpy(view->seated, room->seated, sizeof view->seated);
    view->taken = room->taken;
}

RoomView room_view_start(const Run *run) {
    const Seating *seating = &run->state.seating;
    RoomView view = {
        .takings = seating->takings,
        .rent_met = run_has_made_rent(run),
        .since_landed = LONG_AGO,
        .since_rent_met = LONG_AGO,
        .fish = seating->room.fish,
        .since_fish = LONG_AGO,
        .since_favour = {LONG_AGO, LONG_AGO},
        .since_seated = LONG_AGO,
        .since_evicted = LONG_AGO,
    };
    for (int i = 0; i < STAFF_SLOTS; i++) {
        view.growth[i] = seating->room.hand.at[HAND_STAFF + i].growth;
        view.since_growth[i] = LONG_AGO;
    }
    note_guests(&view, &seating->room);
    return view;
}

// Those who stay keep their order.
static void find_evicted(RoomView *view, const Room *room) {
    int stayed = 0;
    view->evicted_count = 0;
    view->since_evicted = 0;
    for (int seat = 0; seat < view->taken; seat++) {
        const Seated *guest = &view->seated[seat];
        if (stayed < room->taken && room->seated[stayed].paid == guest->paid &&
            room->seated[stayed].arrival.cat == guest->arrival.cat) {
            stayed++;
        } else {
            view->evicted[view->evicted_count++] = (Evicted){*guest, seat};
        }
    }
}

static void hear_call(RoomView *view, const Run *run, const Call *call) {
    till_hear_call(&view->till, call, run->setup.terms.rent, &view->moments);
    if (call->action != ACTION_ADMIT) {
        return;
    }
    view->since_seated = 0;
    for (int i = 0; i < FAVOUR_SLOTS; i++) {
        const bool pardons = run->setup.terms.hand.at[HAND_FAVOURS + i].card.effects[EFFECT_PARDON];
        const bool priced = call->points > 0 && (call->tag.acting >> (HAND_FAVOURS + i) & 1);
        if (priced || (call->pardoned && pardons && view->since_favour[i] < LONG_AGO)) {
            view->since_favour[i] = 0;
        }
    }
}

static void hear_favour(RoomView *view, const Run *run, const FavourOutcome *favour) {
    view->since_favour[favour->place - HAND_FAVOURS] = 0;
    if (favour->points > 0) {
        till_add(&view->till, favour->points, run->setup.terms.rent, &view->moments);
    }
    if (favour->evicted > 0) {
        find_evicted(view, &run->state.seating.room);
    }
}

void room_view_hear(RoomView *view, const Run *run, const Event *event) {
    if (event->kind == EVENT_CALL) {
        hear_call(view, run, &event->call);
    } else if (event->kind == EVENT_FAVOUR) {
        hear_favour(view, run, &event->favour);
    } else {
        return;
    }
    note_guests(view, &run->state.seating.room);
}

static void pass_time(RoomView *view, float seconds) {
    view->since_landed += seconds;
    view->since_rent_met += seconds;
    view->since_fish += seconds;
    view->since_seated += seconds;
    view->since_evicted += seconds;
    for (int i = 0; i < STAFF_SLOTS; i++) {
        view->since_growth[i] += seconds;
    }
    for (int i = 0; i < FAVOUR_SLOTS; i++) {
        view->since_favour[i] += seconds;
    }
}

static void run_the_till(RoomView *view, const Run *run, float seconds) {
    const int64_t withheld = till_withheld(&view->till);
    float pace = 1;
    if (run->state.ending != ENDING_NONE) {
        const float allowed = fmaxf(last_bill_seconds - view->since_end, 0.01f);
        pace = fmaxf(till_seconds_left(&view->till) / allowed, 1);
        view->since_end += seconds;
    }
    till_update(&view->till, seconds * pace, &view->moments);
    if (till_withheld(&view->till) < withheld) {
        view->since_landed = 0;
    }
}

static void follow_takings(RoomView *view, const Run *run, float seconds) {
    const int64_t landed = run->state.seating.takings - till_withheld(&view->till);
    const bool hurried = view->since_end > last_bill_seconds;
    view->takings = points_rolled(view->takings, landed, hurried ? 4 * seconds : seconds);
    if (!view->rent_met && landed >= run->setup.terms.rent) {
        view->rent_met = true;
        view->since_rent_met = 0;
        moments_add(&view->moments, MOMENT_RENT_MET, 0);
    }
}

// By the hand and not by the events, as some staff grow when the night ends.
static void follow_growth(RoomView *view, const Hand *hand) {
    bool grew = false;
    for (int i = 0; i < STAFF_SLOTS; i++) {
        const int growth = hand->at[HAND_STAFF + i].growth;
        if (growth != view->growth[i]) {
            view->withered[i] = growth < view->growth[i];
            view->growth[i] = growth;
            view->since_growth[i] = 0;
            grew = grew || !view->withered[i];
        }
    }
    if (grew) {
        moments_add(&view->moments, MOMENT_GROWS, 0);
    }
}

void room_view_update(RoomView *view, const Run *run, float seconds) {
    const Room *room = &run->state.seating.room;
    pass_time(view, seconds);
    run_the_till(view, run, seconds);
    follow_takings(view, run, seconds);
    if (view->till.counting.points == 0) {
        follow_growth(view, &room->hand);
    }
    if (room->fish != view->fish) {
        view->fish_gained = room->fish - view->fish;
        view->fish = room->fish;
        view->since_fish = 0;
    }
    coach_update(&view->coach, run, view->rent_met, seconds);
}
