#include "core/rng.h"

Rng rng_seeded(uint64_t seed, RngStream stream) {
    // Scrambled twice, so that neighbouring seeds and streams share no stretch of numbers.
    Rng rng = {seed};
    rng.state = rng_next(&rng) + (uint64_t)stream;
    rng.state = rng_next(&rng);
    return rng;
}

Rng rng_numbered(uint64_t seed, RngStream stream, int number) {
    return rng_seeded(rng_seeded(seed, stream).state + (uint64_t)number, stream);
}

uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int rng_below(Rng *rng, int bound) {
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

bool rng_percent(Rng *rng, int percent) {
    return rng_below(rng, 100) < percent;
}

void rng_order(Rng *rng, int *order, int count) {
    for (int i = 0; i < count; i++) {
        const int place = rng_below(rng, i + 1);
        order[i] = i;
        order[i] = order[place];
        order[place] = i;
    }
}
