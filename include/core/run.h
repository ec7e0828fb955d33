// One run of the game, from the first cat to the empty meter. A Run is a plain value: copy it to
// keep a moment, or step two side by side. It only borrows its catalogue and script, which never
// change.
#pragma once

#include "core/dealer.h"
#include "core/event.h"

enum { QUEUE_LENGTH = 4 }; // the cat at the door, and the three that can be seen behind it

typedef struct {
    const char *mode; // "classic"
    Difficulty difficulty;
    uint64_t seed;
    Rules rules;
    const Catalogue *catalogue;
    const Script *script; // NULL for none
    AttributeSet drill;   // attributes that the lists favour, for practice; 0 for none
} RunSetup;

// All that the screen shows of a run, and so all that a bot may know.
typedef struct {
    int tick;
    Meter meter;
    int64_t score;
    int combo;
    GuestList list;
    int list_changes;            // the club's clock is this many hours past 10 PM
    Arrival queue[QUEUE_LENGTH]; // the first is at the door, or on its way while that is shut
    int shut_ticks;              // until a call counts again; 0 while one does
    int calls;
    int right_calls;
    int best_combo;
    Ending ending;
} RunState;

typedef struct {
    RunSetup setup;
    RunState state;
    Dealer dealer;
    Action early_press; // kept for the cat that is about to arrive
    int64_t drained;    // millionths, so far
} Run;

// Both replace what `events` held.
void run_start(Run *run, const RunSetup *setup, Events *events);

// Takes the action at the current tick, on the state that the player saw, and then lets one tick
// pass. Does nothing once the run has ended.
void run_step(Run *run, Action action, Events *events);

static inline Zone run_zone(const Run *run) {
    return meter_zone(&run->setup.rules, run->state.meter);
}
