#include "beat_clock.h"

#include <math.h>

// The share of the lag made up in each beat. A lag is half a beat at most, so below 2 the clock
// cannot stop.
static const double pull = 1.5;

double beat_clock_run(double beats, double seconds, int tempo) {
    return seconds > 0 && seconds < HUGE_VAL ? beats + seconds * tempo / 60 : beats;
}

double beat_clock_follow(double beats, double seconds, int tempo, double heard) {
    const double unaided = beat_clock_run(beats, seconds, tempo);
    const double lag = remainder(heard - unaided, 1);
    return unaided + lag * fmin(pull * (unaided - beats), 1);
}
