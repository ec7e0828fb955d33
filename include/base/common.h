// The few helpers that every layer uses.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Has the compiler check a printf-style function's arguments against its format.
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(printf, (format_index), (format_index) + 1)))

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most) {
    return int_max(least, int_min(value, most));
}

// For a few kilobytes: if those cannot be had nothing else could go on either, so they never return
// NULL. The first gives zeroed memory.
void *allocate(size_t size);
void *reallocate(void *memory, size_t size);

// On a clock that never jumps.
int64_t milliseconds_now(void);
