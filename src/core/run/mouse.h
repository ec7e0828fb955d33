// The toy mouse that hides in a night of the Tour.
#pragma once

#include "core/run.h"

void mouse_peek_or_hide(Run *run, Events *events);

// Returns whether the mouse took the catch: it was found, or has yet to peek.
bool mouse_reach_for(Run *run, Events *events);
