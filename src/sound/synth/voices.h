// A fixed pool of sounding notes. A zeroed pool is silent.
#pragma once

#include "bus.h"
#include "instruments.h"
#include "oscillator.h"

enum { VOICES_MAX = 64 };

typedef struct {
    Note note; // its instrument is NULL while the voice is free
    Sends sends;
    float age;      // seconds; negative while it waits
    float envelope; // both as the last block ended
    float ducked;
    WavePhase phases[COPIES_MAX];
    WavePhase modulator_phase;
    uint32_t noise;
    Filter filter;
} Voice;

typedef struct {
    Voice items[VOICES_MAX];
    float pump; // 1 as a kick drum lands, then falling
} Voices;

// When the pool is full, the quietest voice gives way.
void voices_play(Voices *voices, Note note, Rng *rng);

void voices_render(Voices *voices, Bus *bus);
