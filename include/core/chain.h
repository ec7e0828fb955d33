// The chain: a multiplier that grows with each of its events, in one of four shapes, until the one
// thing that the rules name resets it. Catnip and tips add to it, on top of its cap.
#pragma once

#include "core/points.h"
#include "core/rules.h"

// A zeroed Chain multiplies by 1.
typedef struct {
    int events;
    int gauge_ticks; // left; only runs when the timer is what resets the chain
    int64_t catnip_milli;
    int64_t tips_milli;
} Chain;

// The shape's multiplier for the n-th event, counting from 1. It is 1 before the first.
int64_t chain_shape_at(const ChainRules *rules, int n);

Multiplier chain_multiplier(const Chain *chain, const ChainRules *rules);

// Whether anything in the rules can lift it over 1.
bool chain_in_play(const Rules *rules);

// A right call fills the gauge, and is an event if the rules count that kind.
void chain_feed(Chain *chain, const ChainRules *rules, bool guest);

// Lets a tick pass. Returns whether that emptied the gauge.
bool chain_wait(Chain *chain);
