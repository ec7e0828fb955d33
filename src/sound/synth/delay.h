// A delay line, read and written a block at a time, so no delay can be shorter than a block. Its
// `length` is a power of two, and its `cursor` counts frames and moves on by whole blocks.
#pragma once

#include "dsp.h"

#include <string.h>

// A line ends in a copy of its first block, so that a read never has to wrap round.
#define DELAY_ROOM(length) ((length) + BLOCK_FRAMES)

static inline const float *delay_read(const float *line, unsigned length, unsigned cursor) {
    return &line[cursor % length];
}

static inline void delay_write(float *line, unsigned length, unsigned cursor, const float *block) {
    memcpy(&line[cursor % length], block, BLOCK_FRAMES * sizeof *block);
    if (cursor % length == 0) {
        memcpy(&line[length], block, BLOCK_FRAMES * sizeof *block);
    }
}
