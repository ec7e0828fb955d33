// What a guest, a gift or a tip pays. There is one formula, and its parts are kept so that the
// screen can spell them out.
#pragma once

#include "core/points.h"
#include "core/rules.h"

// What multiplies points at some moment.
typedef struct {
    int meter;
    Multiplier chain;
    int happy_hour; // 1 outside one
} Boost;

typedef struct {
    int64_t base;
    int combo_bonus;
    Boost boost;
    int64_t points; // (base + combo_bonus) x the whole boost, rounded down once
} Payout;

// What a guest with that many VIP matches starts from.
int score_base(const Rules *rules, int matches, int worth);

// `combo` counts this cat too.
int score_combo_bonus(const Rules *rules, int combo);

Payout score_payout(int64_t base, int combo_bonus, Boost boost);
