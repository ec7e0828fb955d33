// A torn list: two players each answer for their half, and the cat gets in on two yeses.
#pragma once

#include "core/run.h"

// Takes each player's action, and returns the call that is now due, or ACTION_NONE.
Action votes_take(Run *run, const Action *actions, Events *events);

// Notes who misread, and clears the votes. Comes before the call's event.
void votes_close(Run *run, Call *call);
