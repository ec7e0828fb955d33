// The show that is made of a guest's bill: its cover, each card that adds, each that multiplies and
// then the meter, one after another, until the total is rung up and flies to the takings. The run
// has been paid already, and never waits for it.
#pragma once

#include "core/event.h"

enum { TILL_METER = HAND_SIZE, TILL_STEPS_MAX = 2 * HAND_SIZE + 1, MOMENTS_MAX = 32, JACKPOT = 4 };

// Something that was shown after its event, and so is yet to be heard.
typedef enum {
    MOMENT_ADDS, // the detail of this and the next is the turn, from 1
    MOMENT_MULTIPLIES,
    MOMENT_RUNG_UP, // the size of the bill, from 1 to JACKPOT
    MOMENT_GROWS,
    MOMENT_RENT_MET,
} MomentKind;

typedef struct {
    MomentKind kind;
    int detail;
} Moment;

typedef struct {
    int count;
    Moment items[MOMENTS_MAX];
} Moments;

// It is dropped if nobody has been taking them.
void moments_add(Moments *moments, MomentKind kind, int detail);

typedef struct {
    int place;    // in the hand, or TILL_METER
    TagPart part; // it adds or multiplies, and never both
    int64_t sum;  // after it
} TillStep;

typedef struct {
    int64_t points;
    int size; // beside the rent, from 1 to JACKPOT
} Bill;

// Zeroed, it is idle.
typedef struct {
    Bill counting; // no points unless one is being counted
    int64_t cover;
    TillStep steps[TILL_STEPS_MAX];
    int step_count;
    int steps_taken;
    float age; // seconds since the count began

    Bill rung; // no points once it has landed
    float rung_age;
} Till;

// Any call cuts short the count before it, whose total is then rung up at once.
void till_hear_call(Till *till, const Call *call, int64_t rent, Moments *moments);

// For points that no cat paid.
void till_add(Till *till, int64_t points, int64_t rent, Moments *moments);

void till_update(Till *till, float seconds, Moments *moments);

// The longest that all in hand can still take.
float till_seconds_left(const Till *till);

// What has been paid, but has not reached the takings.
int64_t till_withheld(const Till *till);

// Of a count.
int64_t till_sum(const Till *till);
float till_step_age(const Till *till, int step); // seconds, below 0 until its turn

// Of a total that is rung up: 0 while it is on show, and 1 as it lands.
float till_flown(const Till *till);
