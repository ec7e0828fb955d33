// What After Hours adds to a run: the chain, tips, entourages and Happy Hour.
#pragma once

#include "core/run.h"

void extras_break_chain(Run *run, Events *events);

void extras_drop_tip(Run *run, Events *events);

void extras_end_entourage(Run *run, Events *events, Turn turn);

// What follows from the call. Comes after its event.
void extras_follow_call(Run *run, const Call *call, Events *events);

// A reach at nothing, which starts the cool-down.
void extras_swipe(Run *run, Events *events);

// Returns whether it was a catch or a swipe.
bool extras_reach_for_tip(Run *run, Events *events);

// Returns whether it was on offer.
bool extras_buy_happy_hour(Run *run, Events *events);
