// What the Tour and the Marathon share.
#pragma once

#include "playthrough/setup.h"

enum { NIGHT_RELEASES = NIGHTS + 10 };

extern const Release night_releases[NIGHT_RELEASES];

// The night deals its own queue, unless the plan has a seed.
bool night_set_up(RoundSetup *round, int night, const Plan *plan, const Rulebook *rulebook,
                  Error *error);
