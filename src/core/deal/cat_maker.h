// Dresses a cat so that a list makes of it what the dealer wants.
#pragma once

#include "core/guest_list.h"
#include "core/rng.h"

// Gives it that many rows of each side, as far as the list allows, and nothing else.
AttributeSet cat_maker_match(const GuestList *list, Pair wanted, const Catalogue *catalogue,
                             Rng *rng);

// Adds a fur if it has none, and things that cannot change its verdict.
AttributeSet cat_maker_finish(AttributeSet cat, const GuestList *list, const Rules *rules,
                              const Catalogue *catalogue, Rng *rng);
