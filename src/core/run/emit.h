// How the parts of a run tell of what happens.
#pragma once

#include "core/run.h"

// The caller fills in the rest.
static inline Event *emit(const Run *run, Events *events, EventKind kind) {
    Event *event = &events->items[events->count++];
    *event = (Event){.kind = kind, .tick = run->state.tick};
    return event;
}
