// A two-pole state-variable filter with trapezoidal integrators, which stays stable however fast
// its cutoff is swept. A zeroed Filter is at rest.
#pragma once

#include "dsp.h"

typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH, FILTER_KINDS } FilterKind;

typedef struct {
    float band;
    float low;
} Filter;

typedef struct {
    float band_kept, coupling, low_pull; // how the two states move
    float of_input, of_band, of_low;     // how much of each makes up the output
} FilterTuning;

// A `resonance` (Q) of 0.7 is flat. The band-pass peaks at a gain of 1 whatever its resonance.
static inline FilterTuning filter_tuning(FilterKind kind, float hertz, float resonance) {
    const float g = tanf(3.14159265f * fminf(hertz / SAMPLE_RATE, 0.45f));
    const float damping = 1 / resonance;
    const float scale = 2 / (1 + g * (g + damping));
    FilterTuning tuning = {
        .band_kept = scale - 1, .coupling = g * scale, .low_pull = g * g * scale};
    // Halved, since each output is the mean of a state before and after the step.
    if (kind == FILTER_LOW) {
        tuning.of_low = 0.5f;
    } else if (kind == FILTER_BAND) {
        tuning.of_band = damping / 2;
    } else {
        tuning.of_input = 1;
        tuning.of_band = -damping / 2;
        tuning.of_low = -0.5f;
    }
    return tuning;
}

static inline float filter_step(Filter *filter, const FilterTuning *tuning, float input) {
    const Filter before = *filter;
    const float error = input - before.low;
    filter->band = tuning->band_kept * before.band + tuning->coupling * error;
    filter->low = before.low + tuning->coupling * before.band + tuning->low_pull * error;
    return tuning->of_input * input + tuning->of_band * (before.band + filter->band) +
           tuning->of_low * (before.low + filter->low);
}

static inline void filter_block(Filter *filter, FilterTuning tuning, float block[BLOCK_FRAMES]) {
    Filter state = *filter; // a copy can stay in registers
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] = filter_step(&state, &tuning, block[i]);
    }
    *filter = state;
}
