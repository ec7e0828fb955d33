// What the Daily and the Daily Residency share.
#pragma once

#include "playthrough/setup.h"

// The seed is today's, unless the plan has one. If that is some date's, the setup has that day.
void day_set_up(PlaythroughSetup *setup, const Plan *plan);
