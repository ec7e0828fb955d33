#include "filter.h"

// A Pade approximant: much quicker than tanf, and within 0.01% of it up to the highest cutoff.
static float tangent(float x) {
    const float xx = x * x;
    return x * (945 + xx * (xx - 105)) / (945 + xx * (15 * xx - 420));
}

FilterTuning filter_tuning(FilterKind kind, float hertz, float resonance) {
    const float g = tangent(3.14159265f * dsp_min(hertz / SAMPLE_RATE, 0.45f));
    const float damping = 1 / resonance;
    const float scale = 2 / (1 + g * (g + damping));
    FilterTuning tuning = {
        .band_kept = scale - 1, .coupling = g * scale, .low_pull = g * g * scale};
    // Each output is made of the states half-way through the step.
    if (kind == FILTER_LOW) {
        tuning.of_error = tuning.low_pull / 2;
        tuning.of_band = tuning.coupling / 2;
        tuning.of_low = 1;
    } else if (kind == FILTER_BAND) {
        tuning.of_error = damping * tuning.coupling / 2;
        tuning.of_band = damping * scale / 2;
    } else {
        tuning.of_error = scale / 2;
        tuning.of_band = -(damping + g) * scale / 2;
    }
    return tuning;
}

void filter_block(Filter *filter, FilterTuning tuning, float block[BLOCK_FRAMES]) {
    Filter state = *filter; // a copy can stay in registers
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] = filter_step(&state, &tuning, block[i]);
    }
    *filter = state;
}

// Each number of four filters in an array of its own, which fits one vector register.
typedef struct {
    float band[LANES], low[LANES];
    float band_kept[LANES], coupling[LANES], low_pull[LANES];
    float of_error[LANES], of_band[LANES], of_low[LANES];
} Bank;

static inline void step_bank(Bank *bank, float frame[LANES]) {
    for (int i = 0; i < LANES; i++) {
        Filter filter = {bank->band[i], bank->low[i]};
        const FilterTuning tuning = {bank->band_kept[i], bank->coupling[i], bank->low_pull[i],
                                     bank->of_error[i],  bank->of_band[i],  bank->of_low[i]};
        frame[i] = filter_step(&filter, &tuning, frame[i]);
        bank->band[i] = filter.band;
        bank->low[i] = filter.low;
    }
}

void filter_lanes(Filter filters[LANES], const FilterTuning tunings[LANES],
                  float blocks[LANES][BLOCK_FRAMES]) {
    Bank bank;
    for (int i = 0; i < LANES; i++) {
        bank.band[i] = filters[i].band;
        bank.low[i] = filters[i].low;
        bank.band_kept[i] = tunings[i].band_kept;
        bank.coupling[i] = tunings[i].coupling;
        bank.low_pull[i] = tunings[i].low_pull;
        bank.of_error[i] = tunings[i].of_error;
        bank.of_band[i] = tunings[i].of_band;
        bank.of_low[i] = tunings[i].of_low;
    }
    Lanes lanes;
    lanes_gather(&lanes, blocks);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        step_bank(&bank, lanes.frames[i]);
    }
    lanes_scatter(&lanes, blocks);
    for (int i = 0; i < LANES; i++) {
        filters[i] = (Filter){bank.band[i], bank.low[i]};
    }
}
