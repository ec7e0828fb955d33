#include "platform/pacer.h"

#include "platform/clock.h"

enum {
    FORGETTING = 64,            // frames, for a slow one to fade by two thirds
    WAKING = MILLISECOND / 2,   // a sleep can overrun by this much
    HELD_MAX = 5 * MILLISECOND, // or input goes stale
};

static int64_t least(int64_t one, int64_t other) {
    return one < other ? one : other;
}

// A frame that is too slow to be held may be followed by a slower one, so that gets some room.
static int64_t lead_allowed(int64_t work) {
    return work > HELD_MAX ? work + (work - HELD_MAX) : HELD_MAX;
}

void pacer_hurry(Pacer *pacer, int64_t now) {
    const int64_t ready = now + pacer->lead;
    pacer->due = least(pacer->due, ready > pacer->soonest ? ready : pacer->soonest);
}

void pacer_advance(Pacer *pacer, FrameTimes frame, int frames_a_second, bool vsync) {
    const int64_t period = SECOND / frames_a_second;
    const int64_t work = least(frame.drawn - frame.begun, period);
    pacer->slowest = work > pacer->slowest ? work : pacer->slowest - pacer->slowest / FORGETTING;
    // A graphics card needs time of its own, which cannot be measured from here.
    pacer->lead = vsync ? least(pacer->slowest + period / 4, period)
                        : least(pacer->slowest + WAKING, least(lead_allowed(work), period));

    // Frames keep to a grid, so that rounding never adds up, unless the display sets the beat.
    // Lost frames are not made up for.
    const bool off_the_grid = frame.shown > pacer->due + (vsync ? 0 : period);
    pacer->due = (off_the_grid ? frame.shown : pacer->due) + period;
    // Half a frame at 60 a second is one tick, which a press needs to take effect.
    pacer->soonest = vsync ? pacer->due : pacer->due - period / 2;
}
