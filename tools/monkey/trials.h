// Each prints what it saw, and returns whether the game passed.
#pragma once

#include "visit.h"

// Sends that many random events. Every so often the menus' six keys must lead back to the title.
bool trial_events(Visit *visit, int count);

// Takes turns at the attract mode and at every way to play, and watches the memory in use.
bool trial_hours(Visit *visit, int hours);

// Kills the game that many times, in every mode, and continues it. No kill may cost more than a
// second.
bool trial_kills(Visit *visit, int kills);
