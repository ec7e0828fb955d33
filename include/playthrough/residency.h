// What carries from night to night of a Residency, and the back office between them. Like the rest
// of a playthrough it is a plain value. Its cards are named by their index in the setup.
#pragma once

#include "playthrough/setup.h"

// The places of the offers.
enum { OFFER_STAFF = 0, OFFER_FAVOURS = 3, OFFER_REFIT = 5 };

enum { POSTER_PLAIN, POSTER_TWIST, POSTER_COUNT };

// All that the player brings to a night.
typedef struct {
    int fish;
    Hand hand;
    bool refitted[SETUP_CARDS_MAX];
} Holdings;

// In fish.
typedef struct {
    int pay;
    int bonus; // for beating the rent
    int empty_seats;
    int cards;  // what they add to the pay, or take from it
    int bribes; // which came in during the night
} Payslip;

typedef struct {
    int64_t takings;
    int64_t rent;
    int twist;
    int hired; // the dearest of the staff who joined just before it
} NightStory;

// A call, a favour or the shutting of the door.
typedef struct {
    int tick;
    Action action;
} Deed;

typedef struct {
    int night; // in play or last played, from 1
    Holdings holdings;
    int saturday; // this week's hard rule; in the office, that of the next night's week
    int rents_paid;
    int rents_missed;
    bool won;

    // In the office.
    Payslip payslip;
    int offers[OFFERS];
    int rings;
    int twist; // on its poster

    // Of that night, for hindsight.
    Holdings opened_with;
    int last_tick;
    int deed_count;
    Deed deeds[QUEUE_CATS_MAX + FAVOUR_SLOTS + 1];

    // The story so far.
    NightStory story[RESIDENCY_NIGHTS_MAX];
    Seated best_guest;
    int best_guest_night;
    int64_t earned[SETUP_CARDS_MAX]; // what guests paid that they would not have without the card
    bool met[SETUP_CARDS_MAX];       // it has been offered or held
    int64_t best_night[SETUP_CARDS_MAX]; // the most taken on a night that opened with the card held
} Residency;

void residency_start(Residency *residency, const PlaythroughSetup *setup);

bool holdings_have_room(const Holdings *holdings, CardKind kind);

// As staff or as a refit. One favour can be held twice.
bool holdings_own(const Holdings *holdings, const PlaythroughSetup *setup, int card);

// Neither touches the fish. The first needs room.
void holdings_add(Holdings *holdings, const PlaythroughSetup *setup, int card);
void holdings_remove(Holdings *holdings, int place);

// The setup's rules, as the level, the manager and those holdings change them.
Rules holdings_rules(const Holdings *holdings, const PlaythroughSetup *setup);

// Rounded down to two figures.
int64_t rent_for(const Rules *rules, int night);

// Makes the first round of the setup into that night.
void residency_dress_night(RunSetup *run, const PlaythroughSetup *setup, const Holdings *holdings,
                           int night);

// Every event of a night.
void residency_hear(Residency *residency, const PlaythroughSetup *setup, const Run *run,
                    const Event *event);

// The takings that earn a bonus of so many fish.
int64_t bonus_threshold(const RunSetup *night, int bonus);

// Of a night that has ended.
Payslip payslip_for(const Run *run, const PlaythroughSetup *setup);

static inline int payslip_total(const Payslip *payslip) {
    return payslip->pay + payslip->bonus + payslip->empty_seats + payslip->cards;
}

// Settles the rent and the pay. Returns whether there is another night, and so an office.
bool residency_close_night(Residency *residency, const PlaythroughSetup *setup, const Run *run);

// How many more missed rents the landlord would forgive on that night.
int residency_chances(const Residency *residency, const PlaythroughSetup *setup, int night);

static inline bool night_is_saturday(int night) {
    return night % WEEK_NIGHTS == 0;
}

// From 1, as is the night.
static inline int night_week(int night) {
    return (night - 1) / WEEK_NIGHTS + 1;
}
