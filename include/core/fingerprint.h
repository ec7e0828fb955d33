// Numbers that stand for a set of rules. Players' tables and the list of released rules hang on
// them, so they must never change.
#pragma once

#include "core/run.h"

// It follows from the values alone, and only those that are not neutral.
uint64_t rules_fingerprint(const Rules *rules);

// Of what the cards do and cost, in their order, which decides the offers. 0 for no cards.
uint64_t cards_fingerprint(const Card *cards, int count);

// Of the rules, and of the attributes that they deal.
uint64_t setup_fingerprint(const RunSetup *setup);
