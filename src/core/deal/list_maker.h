// Writes each clipboard of a run. The rows of a section are always in different slots, so that on
// every seed a cat can match all of them and no list is richer than another.
//
// The attributes of `drill` are the first to be listed and the last to go. An empty drill draws no
// random numbers, so it leaves every seed as it is.
#pragma once

#include "core/guest_list.h"
#include "core/rng.h"

GuestList list_maker_first(const Rules *rules, const Catalogue *catalogue, AttributeSet drill,
                           Rng *rng);

// `change` counts from 1.
GuestList list_maker_next(const GuestList *before, int change, const Rules *rules,
                          const Catalogue *catalogue, AttributeSet drill, Rng *rng);

// One attribute of a set that is not empty, as a set.
AttributeSet pick_attribute(AttributeSet choices, Rng *rng);
