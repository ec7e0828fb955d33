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

// The area under seconds / rise is tick squared over this.
static int64_t rising_divisor(const Rules *rules) {
    return (int64_t)2 * TICK_RATE * TICK_RATE * rules->meter.drain_rise_sec;
}

int64_t meter_drained_by(const Rules *rules, int tick) {
    const int64_t t = tick;
    const int64_t steady = t * rules->meter.drain_milli * (METER_POINT / THOUSAND) / TICK_RATE;
    if (rules->meter.drain_rise_sec == 0) {
        return steady;
    }
    return steady + t * t * METER_POINT / rising_divisor(rules);
}

static Fraction divided(int64_t number, int64_t divisor) {
    return divisor > 0 ? (Fraction){number / divisor, number % divisor} : (Fraction){0, 0};
}

static void add(Fraction *sum, Fraction part, int64_t divisor) {
    const int64_t rest = sum->rest + part.rest;
    const bool carries = rest >= divisor;
    *sum = (Fraction){sum->whole + part.whole + carries, rest - carries * divisor};
}

Drain drain_start(const Rules *rules) {
    const int64_t divisor = rising_divisor(rules);
    // Squares grow by 1, 3, 5 and so on.
    return (Drain){
        .steady_step =
            divided((int64_t)rules->meter.drain_milli * (METER_POINT / THOUSAND), TICK_RATE),
        .rising_step = divided(METER_POINT, divisor),
        .step_growth = divided((int64_t)2 * METER_POINT, divisor),
        .rising_divisor = divisor > 0 ? divisor : 1,
    };
}

int64_t drain_next(Drain *drain) {
    const int64_t before = drain->steady.whole + drain->rising.whole;
    add(&drain->steady, drain->steady_step, TICK_RATE);
    add(&drain->rising, drain->rising_step, drain->rising_divisor);
    add(&drain->rising_step, drain->step_growth, drain->rising_divisor);
    return drain->steady.whole + drain->rising.whole - before;
}
