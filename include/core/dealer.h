// Deals the queue. Cats and lists follow from the seed alone: the dealer never hears of the time
// or of a call, so two players on one seed meet the same cats.
#pragma once

#include "core/guest_list.h"
#include "core/presents.h"

enum { SCRIPT_CATS_MAX = 32 };

// One or two fixed lists, and cats that come before any that chance deals.
typedef struct {
    GuestList list;
    int count;
    AttributeSet cats[SCRIPT_CATS_MAX];
    Presents presents[SCRIPT_CATS_MAX];
    GuestList later_list;
    int later_from; // the cat that brings it, or 0 if the first list stays
} Script;

typedef struct {
    AttributeSet cat;     // 0 past the end of the queue
    bool brings_list;     // the list changes just before this cat reaches the door
    AttributeSet partner; // the second of a pair, or 0
    CatSize size;
    Role role;
    int regular; // which one, from 0, for ROLE_REGULAR
    int visit;   // a regular's, from 1
    int phase;   // of the headliner's act, from 1; 0 outside it
    bool finale; // the headliner's last appearance
    int bribe;   // fish
} Arrival;

// Sizes, pairs, regulars, bribes and finery.
typedef struct {
    Rng rng;
    int sizes[SIZE_COUNT + 2 * EXTRA_SIZES_MAX]; // a shuffled bag
    int sizes_left;
    AttributeSet regular_furs[REGULARS_MAX];
    int regular_sizes[REGULARS_MAX];
    Rng bribe_rng;
    int briber; // which of this stretch of the queue
    Rng finery_rng;
} Crowd;

// What follows the quota. Without a headliner it deals nobody.
typedef struct {
    bool begun;
    Rng rng;
    int dealt;
    AttributeSet fur; // the star's, and the look-alikes'
    AttributeSet outfit;
    int star_place;            // of the real one among look-alikes, in this phase
    int order[PHASE_CATS_MAX]; // the places of this phase, shuffled
} Act;

typedef struct {
    const Script *script; // NULL for none
    AttributeSet drill;
    Rng cat_rng;
    Rng list_rng;
    GuestList list; // that of the latest cat dealt, which can be ahead of the clipboard
    Pairs bag;      // what is left in it
    int dealt;      // places in the queue
    int cats;       // in them
    int dry_run;    // non-scoring cats in a row
    Crowd crowd;
    Act act;
} Dealer;

static inline int arrival_cats(const Arrival *arrival) {
    return (arrival->cat != 0) + (arrival->partner != 0);
}

// Of a pair, the worse cat decides. `decider` is given that cat, and may be NULL.
Verdict arrival_judge(const GuestList *list, const Rules *rules, const Arrival *arrival,
                      AttributeSet *decider);

// What its price tag says, before the rank and whether or not it is a VIP.
int night_cover(const Rules *rules, const Arrival *arrival);

// The attributes of `drill` stay on the lists for as long as there is room for them.
Dealer dealer_start(const Rules *rules, const Catalogue *catalogue, const Script *script,
                    uint64_t seed, AttributeSet drill);

// Sends the rest of the queue home: from now on it deals the headliner's act.
void dealer_begin_act(Dealer *dealer);

Arrival dealer_next(Dealer *dealer, const Rules *rules, const Catalogue *catalogue);
