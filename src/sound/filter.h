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
    float a1, a2, a3;                // the integrators' coefficients
    float of_input, of_band, of_low; // how much of each makes up the output
} FilterTuning;

// A `resonance` (Q) of 0.7 is flat. The band-pass peaks at a gain of 1 whatever its resonance.
static inline FilterTuning filter_tuning(FilterKind kind, float hertz, float resonance) {
    const float g = tanf(3.14159265f * fminf(hertz / SAMPLE_RATE, 0.45f));
    const float damping = 1 / resonance;
    const float a1 = 1 / (1 + g * (g + damping));
    FilterTuning tuning = {.a1 = a1, .a2 = g * a1, .a3 = g * g * a1};
    if (kind == FILTER_LOW) {
        tuning.of_low = 1;
    } else if (kind == FILTER_BAND) {
        tuning.of_band = damping;
    } else {
        tuning.of_input = 1;
        tuning.of_band = -damping;
        tuning.of_low = -1;
    }
    return tuning;
}

static inline float filter_step(Filter *filter, const FilterTuning *tuning, float input) {
    const float error = input - filter->low;
    const float band = tuning->a1 * filter->band + tuning->a2 * error;
    const float low = filter->low + tuning->a2 * filter->band + tuning->a3 * error;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    return tuning->of_input * input + tuning->of_band * band + tuning->of_low * low;
}

static inline void filter_block(Filter *filter, FilterTuning tuning, float block[BLOCK_FRAMES]) {
    Filter state = *filter; // a copy can stay in registers
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] = filter_step(&state, &tuning, block[i]);
    }
    *filter = state;
}
