// Seeded random numbers (SplitMix64), the same on every compiler and CPU. Each user of chance owns
// a stream of its own, so that confetti or a bot's nerves can never change the next cat.
#pragma once

#include "base/common.h"

typedef enum {
    STREAM_CATS,
    STREAM_LISTS,
    STREAM_BOT,
    STREAM_EFFECTS,
    STREAM_SOUND,
    STREAM_PRESENTS,
    STREAM_BOT_TIPS,
    STREAM_CROWD,
    STREAM_ACT,
    STREAM_BOT_MOUSE,
    STREAM_BRIBES,
    STREAM_FINERY,
    STREAM_NIGHTS,
    STREAM_OFFERS,
    STREAM_BOOKINGS,
    STREAM_BOT_PLANS,
} RngStream;

typedef struct {
    uint64_t state;
} Rng;

Rng rng_seeded(uint64_t seed, RngStream stream);

// One of many that do not depend on each other, such as one for each night.
Rng rng_numbered(uint64_t seed, RngStream stream, int number);

uint64_t rng_next(Rng *rng);

// From 0 to bound - 1. The bound is at least 1.
int rng_below(Rng *rng, int bound);

bool rng_percent(Rng *rng, int percent);

// Fills `order` with 0 to count - 1, shuffled.
void rng_order(Rng *rng, int *order, int count);
