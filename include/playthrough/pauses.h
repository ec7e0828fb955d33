// The pauses that a player has in hand. Time to think is worth points, so a run that takes more
// than it has is assisted. Zeroed, the hand is full, as it is at the start of every run and night.
#pragma once

#include "core/event.h"

enum { PAUSES_IN_HAND = 3 };

typedef struct {
    int spent;      // and not yet regained
    bool same;      // there has been no call since the last one, so another is no new pause
    bool overdrawn; // for good
} Pauses;

void pauses_take(Pauses *pauses);

// Each change of list gives one back.
void pauses_hear(Pauses *pauses, const Event *event);

static inline int pauses_left(const Pauses *pauses) {
    return PAUSES_IN_HAND - pauses->spent;
}
