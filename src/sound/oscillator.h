// The raw waves. Each call adds one block to `block`.
#pragma once

#include "dsp.h"

// A whole turn is 2^32, so a phase wraps round by itself.
typedef uint32_t Phase;

// A sine whose phase is bent by a second one: bells, mallets and electric pianos.
typedef struct {
    Phase phase;
    float hertz;
    float depth; // radians, at most 16
} Modulator;

// For up to 8 turns either way.
static inline Phase oscillator_phase(float turns) {
    return (Phase)(int32_t)(turns * 0x1p28f) << 4;
}

// All three return the phase at which the next block starts.
Phase oscillator_sine(float *block, Phase phase, float hertz, Modulator modulator);
Phase oscillator_saw(float *block, Phase phase, float hertz);
Phase oscillator_pulse(float *block, Phase phase, float hertz, float width);

Phase oscillator_next_phase(Phase phase, float hertz);

// Blends white noise into the block, from none at a `share` of 0 to nothing else at 1.
void oscillator_noise(float *block, uint32_t *state, float share);
