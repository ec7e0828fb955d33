// What a scoring cat pays, in the parts that the pop-up spells out.
#pragma once

#include "core/rules.h"

typedef struct {
    int base;
    int combo_bonus;
    int multiplier;
    int64_t points; // (base + combo_bonus) x multiplier
} Payout;

// `combo` counts this cat too.
Payout score_payout(const Rules *rules, int worth, int combo, int multiplier);
