// The last stage, which keeps every sample under -1 dB. It holds back one block, so the gain is
// already down when a peak arrives and nothing is ever clipped. Starts zeroed.
#pragma once

#include "bus.h"

typedef struct {
    float left[BLOCK_FRAMES]; // the block held back
    float right[BLOCK_FRAMES];
    float needed_cut; // by that block; a cut of 0 leaves the level alone
    float cut;        // as the last block out ended
} Limiter;

void limiter_render(Limiter *limiter, const Bus *bus, AudioFrame out[BLOCK_FRAMES]);
