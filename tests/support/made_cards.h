// Cards made by a test, so that it holds however the game's own are retuned.
#pragma once

#include "core/card.h"
#include "core/rng.h"

// made_card("staff hatter", "when = wears hat; add = 20"). The keys are those of a file, with
// semicolons between. It is named after its id and, if it needs a price and has none, costs 4.
Card made_card(const char *heading, const char *keys);

// Any that a file could hold, with values at the ends of their ranges as often as not.
Card random_card(CardKind kind, Rng *rng);

// Half of the draws are an end of the range, and many are small, or few things would ever happen.
int random_field_value(const Field *field, Rng *rng);
