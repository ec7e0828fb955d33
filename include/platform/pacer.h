// Decides when each frame is begun and shown. Vsync can be missing or lie, so this limiter is
// always on. A frame is begun as late as it safely can be, so that its input is fresh. Times are in
// nanoseconds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Start with `due` and `soonest` at the present moment, and the rest zeroed.
typedef struct {
    int64_t due;     // when the coming frame is to be shown
    int64_t soonest; // how early a press can make it due
    int64_t slowest; // about the most that recent frames took to draw
    int64_t lead;    // from beginning a frame to its being due
} Pacer;

typedef struct {
    int64_t begun;
    int64_t drawn;
    int64_t shown; // when presenting returned
} FrameTimes;

static inline int64_t pacer_beginning(const Pacer *pacer) {
    return pacer->due - pacer->lead;
}

// When to look for a press that would hurry the frame.
static inline int64_t pacer_soonest_beginning(const Pacer *pacer) {
    return pacer->soonest - pacer->lead;
}

// Brings the coming frame forward. Those after it keep to its beat, so no gap is left.
void pacer_hurry(Pacer *pacer, int64_t now);

// Plans the frame after this one. With `vsync`, presenting may have waited for the display.
void pacer_advance(Pacer *pacer, FrameTimes frame, int frames_a_second, bool vsync);
