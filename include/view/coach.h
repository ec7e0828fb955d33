// The bouncer's advice on a first night with seats. Each piece is given once, when it matters, and
// the clock never stops for it.
#pragma once

#include "core/run.h"

// Of two that are due, the first is given.
typedef enum {
    ADVICE_NONE,
    ADVICE_SHUT,
    ADVICE_TAG,
    ADVICE_BRIBE,
    ADVICE_SEATS,
    ADVICE_RENT,
    ADVICE_FAVOUR,
    ADVICE_COUNT
} Advice;

// Zeroed, it says nothing.
typedef struct {
    bool on;
    Advice advice;
    float age; // seconds
    bool given[ADVICE_COUNT];
} Coach;

// `rent_met` is as the takings are shown, which is a moment behind the run.
void coach_update(Coach *coach, const Run *run, bool rent_met, float seconds);

// The place of the favour that it speaks of, or -1 if none can be called in.
int coach_favour(const Run *run);
