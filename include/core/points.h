// Arithmetic on scores. House rules can make them huge, so they stop at the largest 64-bit number
// instead of wrapping. Nothing here is ever negative.
#pragma once

#include "core/field.h"

#define POINTS_MAX INT64_MAX

// Exact to a thousandth, however large.
typedef struct {
    int64_t whole;
    int milli; // 0 to 999
} Multiplier;

static inline int64_t points_add(int64_t a, int64_t b) {
    int64_t sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? POINTS_MAX : sum;
}

static inline int64_t points_times(int64_t a, int64_t b) {
    int64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? POINTS_MAX : product;
}

// 2 to that power.
static inline int64_t points_doubled(int times) {
    return times < 63 ? (int64_t)1 << times : POINTS_MAX;
}

// Rounds down.
static inline int64_t points_multiplied(int64_t points, Multiplier by) {
    const int64_t fraction = points / THOUSAND * by.milli + points % THOUSAND * by.milli / THOUSAND;
    return points_add(points_times(points, by.whole), fraction);
}

static inline bool multiplier_is_one(Multiplier multiplier) {
    return multiplier.whole == 1 && multiplier.milli == 0;
}
