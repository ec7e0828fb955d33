// In a filter each frame waits for the one before, so one block cannot be vectorised. Four blocks
// side by side can: the compiler turns a loop over the lanes of a frame into single instructions.
#pragma once

#include "dsp.h"

enum { LANES = 4 };

typedef struct {
    float frames[BLOCK_FRAMES][LANES];
} Lanes;

static inline void lanes_gather(Lanes *restrict lanes, float (*restrict blocks)[BLOCK_FRAMES]) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        lanes->frames[i][0] = blocks[0][i];
        lanes->frames[i][1] = blocks[1][i];
        lanes->frames[i][2] = blocks[2][i];
        lanes->frames[i][3] = blocks[3][i];
    }
}

static inline void lanes_scatter(const Lanes *restrict lanes,
                                 float (*restrict blocks)[BLOCK_FRAMES]) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        blocks[0][i] = lanes->frames[i][0];
        blocks[1][i] = lanes->frames[i][1];
        blocks[2][i] = lanes->frames[i][2];
        blocks[3][i] = lanes->frames[i][3];
    }
}
