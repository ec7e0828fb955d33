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

// The block's own level ramps between `from` and `to` on the way in.
static inline void bus_add(Bus *restrict bus, float *restrict block, float from, float to,
                           Sends sends) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] *= dsp_ramp(from, to, i);
        bus->channels[BUS_LEFT][i] += block[i] * sends.gains[BUS_LEFT];
        bus->channels[BUS_RIGHT][i] += block[i] * sends.gains[BUS_RIGHT];
    }
    for (int channel = BUS_REVERB; channel <= BUS_ECHO; channel++) {
        const float gain = sends.gains[channel];
        if (gain > 0) {
            for (int i = 0; i < BLOCK_FRAMES; i++) {
                bus->channels[channel][i] += block[i] * gain;
            }
        }
    }
}
