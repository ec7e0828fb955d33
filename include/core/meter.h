// The meter, which guests fill and time drains; a run ends when it is empty. Its markers divide it
// into zones, and the zone multiplies what a guest pays.
#pragma once

#include "core/rules.h"

typedef int Meter; // millionths of a point
enum { METER_POINT = 1000000 };

// The stretches between the markers. From ZONE_1X up, a zone's value is its multiplier.
typedef enum { ZONE_DANGER, ZONE_1X, ZONE_2X, ZONE_3X, ZONE_4X, ZONE_COUNT } Zone;

Zone meter_zone(const Rules *rules, Meter meter);
int zone_multiplier(Zone zone);

// In the Tour the zones are the style ranks D to S, and this is their multiplier.
static inline int zone_rank(Zone zone) {
    return (int)zone + 1;
}

// The meter after a change in millionths, kept between 0 and the rules' most.
Meter meter_moved(const Rules *rules, Meter meter, int64_t change);

// Millionths drained from the start of a run up to `tick`.
int64_t meter_drained_by(const Rules *rules, int tick);

// A quotient with its remainder, so that fractions can be summed exactly without dividing.
typedef struct {
    int64_t whole;
    int64_t rest;
} Fraction;

// The same totals a tick at a time. It only adds, as a division on every tick was the dearest part
// of a simulated run.
typedef struct {
    Fraction steady; // both so far
    Fraction rising;
    Fraction steady_step; // a tick
    Fraction rising_step;
    Fraction step_growth; // of rising_step, a tick
    int64_t rising_divisor;
} Drain;

Drain drain_start(const Rules *rules);

// What the next tick takes, in millionths. Rounding never adds up.
int64_t drain_next(Drain *drain);
