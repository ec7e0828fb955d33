// The units and arithmetic that all of the synthesiser shares. Sound is made a block at a time:
// pitches and filters move once a block, and gains ramp across it.
#pragma once

#include "core/rng.h"
#include "platform/audio_device.h"

#include <math.h>

enum { BLOCK_FRAMES = 64 };

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / SAMPLE_RATE)

// Songs and instruments keep their decimals as whole thousandths.
static inline float dsp_milli(int thousandths) {
    return (float)thousandths * 0.001f;
}

// Unlike fminf and fmaxf, these need not look out for NaN, so each is one instruction.
static inline float dsp_max(float a, float b) {
    return a > b ? a : b;
}

static inline float dsp_min(float a, float b) {
    return a < b ? a : b;
}

static inline float dsp_gain(float decibels) {
    return exp2f(decibels / 6.0206f);
}

// A pitch counts semitones as MIDI does: 69 is A4.
static inline float dsp_hertz(float pitch) {
    return 440 * exp2f((pitch - 69) / 12);
}

static inline float dsp_mix(float from, float to, float share) {
    return from + (to - from) * share;
}

// Where a value that ramps across a block has got to by the end of `frame`.
static inline float dsp_ramp(float from, float to, int frame) {
    return from + (to - from) / BLOCK_FRAMES * (float)(frame + 1);
}

// One block's move towards `target`, at a pace that goes from 0 to 1 in `seconds`.
static inline float dsp_approach(float value, float target, float seconds) {
    const float most = BLOCK_SECONDS / seconds;
    return value < target ? dsp_min(value + most, target) : dsp_max(value - most, target);
}

// An exponential fall, which ends at 0 rather than in slow denormal numbers.
static inline float dsp_fall(float from, float age, float time_constant) {
    return from != 0 && age < 16 * time_constant ? from * expf(-age / time_constant) : 0;
}

// sin(pi x), for x from -1 to 1. A polynomial lets loops of it be vectorised.
static inline float dsp_sine_pi(float x) {
    const float xx = x * x;
    return x * (1 - xx) * (3.141521f + xx * (-2.024773f + xx * (0.517491f - xx * 0.063691f)));
}

// The sine of a number of whole turns, not negative.
static inline float dsp_sine(float turns) {
    return dsp_sine_pi(1 - 2 * (turns - (float)(int)turns));
}

// From -1 to 1.
static inline float dsp_random(Rng *rng) {
    return (float)rng_below(rng, 2001) / 1000 - 1;
}
