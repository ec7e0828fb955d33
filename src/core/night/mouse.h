// The toy mouse that hides in a night.
#pragma once

#include "core/run.h"

// As each cat reaches the door, the mouse may peek out or go.
void mouse_follow_door(Run *run, Events *events);

// For ACTION_CATCH. Returns whether the mouse took it: it was found, or has yet to peek.
bool mouse_reach(Run *run, Events *events);
