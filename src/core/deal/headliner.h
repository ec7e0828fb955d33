// Deals a headliner's act. It has its own random stream and owes nothing to the queue before it,
// so it is the same whenever the quota is met. The star is drawn in a fur of his own, so no list
// of an act names a fur.
#pragma once

#include "core/dealer.h"

// Replaces `list` at the start of each phase. After the finale, the cat is 0.
Arrival act_next(Act *act, GuestList *list, const Rules *rules, const Catalogue *catalogue);

// From a call to the next arrival.
int act_door_ticks(const Rules *rules, const Arrival *arrival);
