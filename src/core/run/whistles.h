// A duel at one door: earning, blowing and spending whistles, and the trouble from the other door.
#pragma once

#include "core/run.h"

// Comes before the call's event, and the second after it.
void whistles_count_call(Run *run, Call *call);
void whistles_follow_call(Run *run, Events *events);

// Returns whether there were any to use.
bool whistles_use(Run *run, WhistleUse use, Events *events);

// Once a tick.
void whistles_await_trouble(Run *run, Events *events);
