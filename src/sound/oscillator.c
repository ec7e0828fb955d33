#include "oscillator.h"

static float turns_per_frame(float hertz) {
    return fminf(hertz / SAMPLE_RATE, 0.45f);
}

// Without a branch, so that the loops below are vectorised.
static inline float positive_part(float number) {
    return (number + fabsf(number)) / 2;
}

// Rounds off the frame on either side of the jump (PolyBLEP), which would otherwise alias.
static inline float saw(float turns, float frames_per_turn) {
    const float phase = dsp_fraction(turns);
    const float after = positive_part(1 - phase * frames_per_turn);
    const float before = positive_part(1 - (1 - phase) * frames_per_turn);
    return 2 * phase - 1 + after * after - before * before;
}

float oscillator_next_phase(float phase, float hertz) {
    return dsp_fraction(phase + BLOCK_FRAMES * turns_per_frame(hertz));
}

float oscillator_sine(float *block, float phase, float hertz, Modulator modulator) {
    const float step = turns_per_frame(hertz);
    const float modulator_step = turns_per_frame(modulator.hertz);
    const float depth = modulator.depth / 6.2831853f;
    const float start = phase + 3; // whole turns, so that no bend makes the phase negative
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float bend = depth * dsp_sine(modulator.phase + (float)i * modulator_step);
        block[i] += dsp_sine(start + (float)i * step + bend);
    }
    return oscillator_next_phase(phase, hertz);
}

float oscillator_saw(float *block, float phase, float hertz) {
    const float step = turns_per_frame(hertz);
    const float period = 1 / step;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] += saw(phase + (float)i * step, period);
    }
    return oscillator_next_phase(phase, hertz);
}

float oscillator_pulse(float *block, float phase, float hertz, float width) {
    const float step = turns_per_frame(hertz);
    const float period = 1 / step;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float turns = phase + (float)i * step;
        block[i] += saw(turns, period) - saw(turns + width, period);
    }
    return oscillator_next_phase(phase, hertz);
}

void oscillator_noise(float *block, uint32_t *state, float share) {
    uint32_t bits = *state;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bits = bits * 1664525U + 1013904223U;
        block[i] = dsp_mix(block[i], (float)(bits >> 8) * 0x1p-23f - 1, share);
    }
    *state = bits;
}
