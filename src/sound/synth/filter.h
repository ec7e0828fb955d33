// A two-pole state-variable filter with trapezoidal integrators, which stays stable however fast
// its cutoff is swept. A zeroed Filter is at rest.
#pragma once

#include "lanes.h"

typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH, FILTER_KINDS } FilterKind;

typedef struct {
    float band;
    float low;
} Filter;

typedef struct {
    float band_kept, coupling, low_pull; // how the two states move
    float of_error, of_band, of_low;     // how much of each makes up the output
} FilterTuning;

// A `resonance` (Q) of 0.7 is flat. The band-pass peaks at a gain of 1 whatever its resonance.
FilterTuning filter_tuning(FilterKind kind, float hertz, float resonance);

static inline float filter_step(Filter *filter, const FilterTuning *tuning, float input) {
    const Filter before = *filter;
    const float error = input - before.low;
    filter->band = tuning->band_kept * before.band + tuning->coupling * error;
    filter->low = before.low + tuning->coupling * before.band + tuning->low_pull * error;
    return tuning->of_error * error + tuning->of_band * before.band + tuning->of_low * before.low;
}

void filter_block(Filter *filter, FilterTuning tuning, float block[BLOCK_FRAMES]);

// Four filters, each with its own block, in little more than the time of one. A lane with a zeroed
// tuning gives silence.
void filter_lanes(Filter filters[LANES], const FilterTuning tunings[LANES],
                  float blocks[LANES][BLOCK_FRAMES]);
