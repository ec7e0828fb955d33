// Tips: fish that a guest flips into the air, for the bouncer to catch before they land.
#pragma once

#include "core/chain.h"

enum { TIPS_ALOFT_MAX = 4 };

typedef enum { FISH_SARDINE, FISH_MACKEREL, FISH_TUNA } Fish;

typedef struct {
    int aloft;
    int lands_at[TIPS_ALOFT_MAX]; // ticks; the first is the one that a catch takes
    int streak;                   // caught in a row
    int ready_at;                 // the tick from which a catch works again, after a swipe
} Tips;

// For the n-th catch in a row, from 1.
Fish tips_fish(int n);
int64_t tips_value(const TipRules *rules, int n);

// Both take the first one out of the air.
void tips_catch(Tips *tips, Chain *chain, const TipRules *rules);
void tips_drop(Tips *tips, Chain *chain, const TipRules *rules);
