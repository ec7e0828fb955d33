// A night of the Tour: fill the club to its quota before the queue or the meter runs out. These are
// the parts of the rules and of a run's state that only a night uses.
#pragma once

#include "base/common.h"

typedef enum { SIZE_CAT, SIZE_KITTEN, SIZE_CHONK, SIZE_COUNT } CatSize;

extern const char *const size_ids[SIZE_COUNT];

typedef enum {
    ROLE_GUEST,
    ROLE_REGULAR,
    ROLE_LOOK_ALIKE, // drawn as the headliner, but with something wrong
    ROLE_HEADLINER,
} Role;

// Each headliner has one.
typedef enum { TRICK_NONE, TRICK_LOOK_ALIKES, TRICK_QUICK_CHANGES, TRICK_RIDER, TRICK_COUNT } Trick;

// What the later phases of an act add, as the twist of the same name would.
typedef enum { ACT_PLAIN, ACT_BLACKOUT, ACT_FACE_DOWN, ACT_RUSH, ACT_TWIST_COUNT } ActTwist;

typedef enum { MOUSE_AWAY, MOUSE_PEEKING, MOUSE_FOUND, MOUSE_GONE } Mouse;

enum {
    REGULARS_MAX = 3,
    PHASE_CATS_MAX = 12,
    MOUSE_PEEK_CATS = 3, // calls for which it stays in sight
    MOUSE_TRIES_MAX = 3, // at nothing; the last of them scares it off
};

// With a quota of 0 the run is not a night.
typedef struct {
    int quota;         // guests, before `crowd_percent`
    int queue_percent; // the queue's length, as a share of the quota
    int crowd_percent; // scales both, for a difficulty
    int leftover;      // points for each cat still queuing, times the rank
    int cover[SIZE_COUNT];
    int regulars;        // how many; each has a name on screen
    int regular_gap;     // cats until one queues again
    int regular_visits;  // that pay anything
    int trick;           // a Trick
    int phases;          // of the headliner's act
    int phase_cats;      // in each
    int headliner_worth; // points, times the rank
    int mouse_at;        // the cat at whose arrival the toy mouse peeks out; 0 for no mouse
    int act_rows;        // more than the plainest act has
    int act_twist;       // an ActTwist
    int act_twist_from;  // the phase
    int act_twist_ms;    // until the list turns over, or a cat barges in
} NightRules;

// The neutral value of each is 0, which leaves it out. Any mode may use them.
typedef struct {
    int pair_percent; // of arrivals that are two cats, judged as one
    int paired_rows;  // VIP rows that ask for two attributes together
    int sides_swap;   // a bool: at each change the two sections trade places whole
    int face_down_ms; // the clipboard turns over this long after each new list; it can be peeked at
    int blackout;     // a bool: the queue cannot be read, only the cat in the torch's light
    int patience_ms;  // a cat that is kept waiting this long barges in
} TwistRules;

typedef struct {
    int guests;     // towards the quota: one for each guest, less one for each gate-crasher
    int crashers;   // gate-crashers let in
    int cats_left;  // in the queue, with the one at the door; 0 once the quota is met
    int phase;      // of the headliner's act, from 1; 0 until it begins
    int rank_total; // the sum over all calls of the rank, 1 to 5, at which each was made
    int leftovers;  // cats paid for when the quota was met
    int64_t leftover_points;
    Mouse mouse;
    int mouse_tries; // at nothing, before it peeked
} NightState;
