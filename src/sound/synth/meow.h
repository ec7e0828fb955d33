// A cat's voice: a buzzing throat heard through three resonances (formants) that glide from "mee"
// through "ah" to "oo". A zeroed Meow is silent.
#pragma once

#include "bus.h"
#include "filter.h"
#include "oscillator.h"

typedef enum { MEOW_GLAD, MEOW_CROSS, MEOW_SAD, MEOW_MOODS } MeowMood;

// What makes one cat sound unlike another.
typedef struct {
    float pitch;
    float tract;  // scales the formants: kittens are above 1
    float drawl;  // scales the length
    float swoop;  // scales the rise and fall of the pitch
    float breath; // the share of noise
    float trill;  // 0 to 1: a rolled "prr" at the start
    float quaver; // hertz
} Throat;

typedef struct {
    Throat throat;
    MeowMood mood;
    Sends sends;
    float age;
    float seconds; // in all
    float level;   // as the last block ended
    WavePhase phase;
    uint32_t noise;
    Filter formants[LANES]; // one is spare
    Filter lips;
} Meow;

// The same `cat` always has the same throat. `rng` varies the meow a little.
Meow meow_start(int cat, MeowMood mood, float pan, Rng *rng);

// Seconds, and 0 or less once it is over.
float meow_left(const Meow *meow);

void meow_render(Meow *meow, Bus *bus);
