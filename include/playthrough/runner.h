// Drives one run: asks a source for each tick's action, steps the rules, and tells the listeners.
// Everything that plays a run, with a window or without, goes through here.
#pragma once

#include "core/run.h"

typedef struct {
    Action (*next)(void *context, const Run *run);
    void *context;
} InputSource;

typedef struct {
    void (*hear)(void *context, const Run *run, const Event *event);
    void *context;
} Listener;

enum { LISTENERS_MAX = 4 };

typedef struct {
    Run run;
    InputSource source;
    Listener listeners[LISTENERS_MAX];
    int listener_count;
    Events opening; // held back until runner_begin
    bool begun;
    int64_t owed; // time not yet stepped, in billionths of a tick
} Runner;

// Deals the opening, which can then be shown during a count-in. Nobody is told yet.
void runner_prepare(Runner *runner, const RunSetup *setup, InputSource source);
void runner_listen(Runner *runner, Listener listener);

// Tick 0: the listeners hear the opening. The first step does this if nobody has.
void runner_begin(Runner *runner);

// Steps as many whole ticks as the time covers. After a stall it catches up a quarter of a second
// at most, so that a hiccup cannot cost the player the run.
void runner_advance(Runner *runner, int64_t nanoseconds);

void runner_step(Runner *runner);

// Steps until the run is over, as fast as it can.
void runner_finish(Runner *runner);

// Ends a run that has begun, keeping its score.
void runner_leave(Runner *runner);

// How far into the next tick the time has come, from 0 to 1, for drawing.
float runner_tick_fraction(const Runner *runner);

static inline bool runner_over(const Runner *runner) {
    return runner->run.state.ending != ENDING_NONE;
}
