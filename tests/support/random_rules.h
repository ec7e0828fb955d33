// Rules that no designer would choose, but that a player may.
#pragma once

#include "core/rng.h"
#include "core/rules.h"

// Gives each key a random value, unless that would conflict with the rest, or give seats to rules
// that had none or take them all away.
void scramble_rules(Rules *rules, Rng *rng);
