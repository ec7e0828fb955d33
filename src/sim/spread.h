// Where the figures of many runs lie.
#pragma once

#include "base/common.h"

// By nearest rank, so each is the figure of a real run.
typedef struct {
    int64_t least;
    int64_t p10;
    int64_t median;
    int64_t p90;
} Spread;

// Sorts the values, of which there is at least one.
Spread spread_of(int64_t *values, size_t count);
