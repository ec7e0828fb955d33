// The meter: its zones, their multipliers, and the drain.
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

// Millionths drained from the start of a run up to `tick`. Each tick takes the difference of two
// such totals, so rounding never adds up.
int64_t meter_drained_by(const Rules *rules, int tick);
