#include "visit.h"

#include "view/motion.h"

void visit_start(Visit *visit, const Playthrough *playthrough) {
    *visit = (Visit){playthrough, .focus = NO_SPOT, .making_room_for = NO_SPOT};
    visit->refusal_age = visit->fish_age = visit->flight.age = LONG_AGO;
    spots_lay_out(&visit->spots, playthrough);
}

void visit_update(Visit *visit, float seconds) {
    visit->focus_age += seconds;
    visit->refusal_age += seconds;
    visit->ring_age += seconds;
    visit->fish_age += seconds;
    visit->flight.age += seconds;
    sparks_update(&visit->sparks, seconds);
}

void visit_look_back(Visit *visit) {
    const Residency *residency = visit_residency(visit);
    const PlaythroughSetup *setup = &visit->playthrough->setup;
    const Spot *spot = visit_focus(visit);
    if (visit->has_hindsight || !spot->card) {
        return;
    }
    if (spot->kind == SPOT_OFFER) {
        visit->hindsight = hindsight_of_offer(residency, setup, residency->offers[spot->index]);
        visit->has_hindsight = true;
    } else if (spot->kind == SPOT_HELD && spot->card->kind == CARD_STAFF) {
        visit->hindsight = hindsight_of_staff(residency, setup, spot->index);
        visit->has_hindsight = true;
    }
}

RunSetup visit_next_night(const Visit *visit, int poster) {
    const PlaythroughSetup *setup = &visit->playthrough->setup;
    const Holdings booked = office_booked(visit_residency(visit), setup, poster);
    RunSetup night = round_run_setup(setup, 0, 0);
    residency_dress_night(&night, setup, &booked, visit_residency(visit)->night + 1);
    return night;
}

bool visit_allows(const Visit *visit, const Spot *spot) {
    return visit->making_room_for == NO_SPOT ||
           (spot->kind == SPOT_HELD &&
            spot_card_kind(spot) == spot_card_kind(&visit->spots.at[visit->making_room_for]));
}

int visit_least_shortfall(const Visit *visit, const Card *wanted) {
    const Holdings *holdings = &visit_residency(visit)->holdings;
    int resale = 0;
    for (const Held *held = holdings->hand.at; held < holdings->hand.at + HAND_TWIST; held++) {
        if (held->card.kind == wanted->kind) {
            resale = int_max(resale, card_resale(&held->card));
        }
    }
    return wanted->price - resale - holdings->fish;
}
