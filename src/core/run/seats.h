// Where a run meets the Residency's room: its tags, seats and favours.
#pragma once

#include "core/run.h"

// The cards see the meter as it was when the cat reached the door, so waiting changes no tag.
void seats_price_queue(Run *run);

// Before the call's event, which tells what the cards made of it.
void seats_take_call(Run *run, Call *call);

// Returns whether there was one to call in.
bool seats_call_favour(Run *run, int place, Events *events);
