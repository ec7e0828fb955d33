// The raw waves. Each call adds one block to `block`. Phases are in turns, from 0 to 1.
#pragma once

#include "dsp.h"

// A sine whose phase is bent by a second one: bells, mallets and electric pianos.
typedef struct {
    float phase;
    float hertz;
    float depth; // radians, at most 16
} Modulator;

// All three return the phase at which the next block starts.
float oscillator_sine(float *block, float phase, float hertz, Modulator modulator);
float oscillator_saw(float *block, float phase, float hertz);
float oscillator_pulse(float *block, float phase, float hertz, float width);

float oscillator_next_phase(float phase, float hertz);

// Blends white noise into the block, from none at a `share` of 0 to nothing else at 1.
void oscillator_noise(float *block, uint32_t *state, float share);
