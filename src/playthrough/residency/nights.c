// A Residency's beginning, and what each night adds to it.
#include "bookings.h"

#include <string.h>

static void take_opening_hand(Residency *residency, const PlaythroughSetup *setup,
                              const Card *manager) {
    Holdings *holdings = &residency->holdings;
    holdings->fish = fish_added(holdings->fish, manager->effects[EFFECT_FISH]);
    for (int i = 0; i < OPENING_HAND_MAX; i++) {
        const int card = setup_find_card(setup, manager->opening_hand[i].text);
        const Card *found = card == NO_CARD ? NULL : setup_card(setup, card);
        if (found && card_is_for_sale(found) && holdings_have_room(holdings, found->kind)) {
            holdings_add(holdings, setup, card);
            residency->met[card] = true;
        }
    }
}

void residency_start(Residency *residency, const PlaythroughSetup *setup) {
    memset(residency, 0, sizeof *residency);
    residency->night = 1;
    residency->holdings.fish = setup->rounds[0].rules.office.fish;
    residency->saturday = booking_dealt(setup, CARD_SATURDAY, 0);
    residency->story[0] = (NightStory){.twist = NO_CARD, .hired = NO_CARD};
    take_opening_hand(residency, setup, setup_manager(setup));
    residency->opened_with = residency->holdings;
}

static void note_deed(Residency *residency, int tick, Action action) {
    residency->deeds[residency->deed_count++] = (Deed){tick, action};
}

// The cards are those that the night opened with, as a favour may have just left the hand.
static void note_guest(Residency *residency, const PlaythroughSetup *setup, const Call *call) {
    const Tag *tag = &call->tag;
    for (HandSet left = tag->acting; left; left &= left - 1) {
        const int place = __builtin_ctz(left);
        const int card = setup_find_card(setup, residency->opened_with.hand.at[place].card.id.text);
        const int64_t gain = tag->value - tag_sum(tag, tag->acting & ~(1U << place));
        if (gain > 0 && card != NO_CARD) {
            residency->earned[card] =
                points_add(residency->earned[card], points_times(gain, call->multiplier));
        }
    }
    if (call->points > residency->best_guest.paid) {
        residency->best_guest = (Seated){call->arrival, !call->right, call->points};
        residency->best_guest_night = residency->night;
    }
}

void residency_hear(Residency *residency, const PlaythroughSetup *setup, const Run *run,
                    const Event *event) {
    if (event->kind == EVENT_CALL) {
        note_deed(residency, event->tick, event->call.barged ? ACTION_NONE : event->call.action);
        if (event->call.points > 0) {
            note_guest(residency, setup, &event->call);
        }
    } else if (event->kind == EVENT_FAVOUR) {
        note_deed(residency, event->tick, favour_action(event->favour.place));
    } else if (event->kind == EVENT_END && run->state.ending == ENDING_SHUT) {
        note_deed(residency, event->tick, ACTION_SHUT_DOOR);
    }
}

static int bonus_for(const Run *run) {
    const OfficeRules *office = &run->setup.rules.office;
    int bonus = 0;
    while (bonus < office->bonus_most &&
           run->state.seating.takings >= bonus_threshold(&run->setup, bonus + 1)) {
        bonus++;
    }
    return bonus;
}

int64_t bonus_threshold(const RunSetup *night, int bonus) {
    const int milli = THOUSAND + bonus * night->rules.office.bonus_every_milli;
    return points_multiplied(night->terms.rent, (Multiplier){milli / THOUSAND, milli % THOUSAND});
}

Payslip payslip_for(const Run *run, const PlaythroughSetup *setup) {
    const Seating *seating = &run->state.seating;
    const OfficeRules *office = &run->setup.rules.office;
    const int pay = setup->rounds[0].rules.office.pay;
    const int empty_seats = run->state.ending == ENDING_SHUT ? room_empty_seats(&seating->room) : 0;
    return (Payslip){pay, bonus_for(run), empty_seats * office->empty_seat, office->pay - pay,
                     seating->bribes};
}

// A favour that has been called in does not outlast the night.
static void take_back_hand(Holdings *holdings, const Room *room) {
    holdings->fish = room->fish;
    for (int place = 0; place < HAND_SIZE; place++) {
        const Held *held = &room->hand.at[place];
        const bool kept = place < HAND_TWIST && held->guests_left == 0;
        holdings->hand.at[place] = kept ? (Held){held->card, .growth = held->growth} : (Held){0};
    }
}

static void note_best_nights(Residency *residency, const PlaythroughSetup *setup, int64_t takings) {
    const Holdings *holdings = &residency->opened_with;
    for (int card = 0; card < setup_card_count(setup); card++) {
        bool held = holdings->refitted[card];
        for (int place = 0; place < HAND_TWIST; place++) {
            held = held || strcmp(holdings->hand.at[place].card.id.text,
                                  setup_card(setup, card)->id.text) == 0;
        }
        if (held && takings > residency->best_night[card]) {
            residency->best_night[card] = takings;
        }
    }
}

int residency_chances(const Residency *residency, const PlaythroughSetup *setup, int night) {
    const RentRules rent = holdings_rules(&residency->holdings, setup).rent;
    return night < rent.nights ? int_max(rent.forgiven - residency->rents_missed, 0) : 0;
}

bool residency_close_night(Residency *residency, const PlaythroughSetup *setup, const Run *run) {
    const bool paid = run_has_made_rent(run);
    const bool forgiven = residency_chances(residency, setup, residency->night) > 0;
    NightStory *story = &residency->story[residency->night - 1];
    story->takings = run->state.seating.takings;
    story->rent = run->setup.terms.rent;
    note_best_nights(residency, setup, story->takings);
    residency->last_tick = run->state.tick;
    residency->rents_paid += paid;
    residency->rents_missed += !paid;
    residency->won = residency->won || (paid && residency->night >= run->setup.rules.rent.nights);
    residency->payslip = payslip_for(run, setup);
    take_back_hand(&residency->holdings, &run->state.seating.room);
    residency->holdings.fish =
        fish_added(residency->holdings.fish, payslip_total(&residency->payslip));
    return (paid || forgiven) && run->state.ending != ENDING_LEFT &&
           residency->night < RESIDENCY_NIGHTS_MAX;
}
