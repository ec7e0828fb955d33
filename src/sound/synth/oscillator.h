// The raw waves. Each call adds one block to `block`.
#pragma once

#include "dsp.h"

// A whole turn is 2^32, so a phase wraps round by itself.
typedef uint32_t WavePhase;

// A sine whose phase is bent by a second one: bells, mallets and electric pianos.
typedef struct {
    WavePhase phase;
    float hertz;
    float depth; // radians, at most 16
} Modulator;

// For up to 8 turns either way.
static inline WavePhase oscillator_phase(float turns) {
    return (WavePhase)(int32_t)(turns * 0x1p28f) << 4;
}

// All three return the phase at which the next block starts.
WavePhase oscillator_sine(float *block, WavePhase phase, float hertz, Modulator modulator);
WavePhase oscillator_saw(float *block, WavePhase phase, float hertz);
WavePhase oscillator_pulse(float *block, WavePhase phase, float hertz, float width);

WavePhase oscillator_next_phase(WavePhase phase, float hertz);

// Blends white noise into the block, from none at a `share` of 0 to nothing else at 1.
void oscillator_noise(float *block, uint32_t *state, float share);
