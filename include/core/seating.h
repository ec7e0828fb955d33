// A night of the Residency: a few seats, a long queue and a rent to make. These are the parts of a
// run that only such a night uses.
#pragma once

#include "core/tag.h"

enum { GROWTH_MAX = 9999 };

// What a night opens with. Its cards have already changed the rules.
typedef struct {
    int night; // from 1
    int64_t rent;
    int fish;
    Hand hand;
} Terms;

typedef struct {
    Room room;
    int64_t takings;
    int bribes;   // fish, tonight
    int crashers; // let in, whether or not they are still inside
    int pardons;
    int frozen_ticks;
} Seating;

// What a call did to the cards.
typedef struct {
    HandSet grown;
    HandSet withered; // all their growth is lost
} Growth;

// What a favour did.
typedef struct {
    int place; // in the hand, which may no longer hold it
    CardId id;
    int64_t points;
    int evicted;
} FavourOutcome;

Seating seating_start(const Terms *terms, const Rules *rules);

// Seats the caller, whose room this is.
Growth seating_admit(Seating *seating, const Caller *caller, bool crasher, int64_t paid);

Growth seating_pass_over_vip(Seating *seating);

// `shut` is whether the player ended it early.
void seating_end_night(Seating *seating, bool shut);

// A favour that would do nothing just now is kept.
bool seating_can_call_favour(const Seating *seating, int place);

// For one that it can. The caller moves the meter and the score.
FavourOutcome seating_call_favour(Seating *seating, int place);

static inline int fish_added(int fish, int more) {
    return int_min(fish + more, FISH_MAX);
}
