// The parts that the rules can add to a run: the chain, presents, tips, the entourage and Happy
// Hour. With the neutral rules none of them does anything.
#pragma once

#include "core/run.h"

Event *run_emit(const Run *run, Events *events, EventKind kind);

// Works out all that the call pays. Comes before its event.
void extras_pay(Run *run, Call *call);

// What follows from the call. Comes after its event.
void extras_follow(Run *run, const Call *call, Events *events);

// A reach at nothing, which starts the cool-down.
void extras_swipe(Run *run, Events *events);

// Returns whether the action was one of theirs, and did something.
bool extras_take(Run *run, Action action, Events *events);

// After the tick has been counted, and before the door moves.
void extras_wait(Run *run, Events *events);
