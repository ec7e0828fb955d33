// One block of the mix in the making: the dry stereo pair, and what is sent to reverb and echo.
#pragma once

#include "dsp.h"

enum { BUS_LEFT, BUS_RIGHT, BUS_REVERB, BUS_ECHO, BUS_CHANNELS };

typedef struct {
    float channels[BUS_CHANNELS][BLOCK_FRAMES];
} Bus;

// How much of a sound goes to each channel.
typedef struct {
    float gains[BUS_CHANNELS];
} Sends;

// One of these in each block keeps tails from decaying into denormal numbers, which are slow.
#define BUS_SPECK 1e-12f

static inline Bus bus_silent(void) {
    return (Bus){{{BUS_SPECK}, {BUS_SPECK}, {BUS_SPECK}, {BUS_SPECK}}};
}

// `pan` runs from -1 (left) to 1 (right) at equal power.
static inline Sends bus_sends(float gain, float pan, float reverb, float echo) {
    const float place = fmaxf(-1, fminf(pan, 1));
    return (Sends){{gain * sqrtf(1 - place), gain * sqrtf(1 + place), gain * reverb, gain * echo}};
}

static inline void bus_add(Bus *restrict bus, const float *restrict block, Sends sends) {
    for (int channel = 0; channel < BUS_CHANNELS; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            bus->channels[channel][i] += block[i] * sends.gains[channel];
        }
    }
}
