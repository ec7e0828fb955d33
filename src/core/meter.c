#include "core/meter.h"

Zone meter_zone(const Rules *rules, Meter meter) {
    return (Zone)int_min(meter / (rules->meter.marker_every * METER_POINT), ZONE_4X);
}

int zone_multiplier(Zone zone) {
    return int_max((int)zone, 1);
}

Meter meter_moved(const Rules *rules, Meter meter, int64_t change) {
    const Meter most = rules->meter.most * METER_POINT;
    const int64_t moved = meter + change;
    if (moved < 0) {
        return 0;
    }
    return moved > most ? most : (Meter)moved;
}

int64_t meter_drained_by(const Rules *rules, int tick) {
    const int64_t t = tick;
    const int64_t steady = t * rules->meter.drain_milli * (METER_POINT / THOUSAND) / TICK_RATE;
    if (rules->meter.drain_rise_sec == 0) {
        return steady;
    }
    // The area under seconds / rise.
    const int64_t divisor = (int64_t)2 * TICK_RATE * TICK_RATE * rules->meter.drain_rise_sec;
    return steady + t * t * METER_POINT / divisor;
}
