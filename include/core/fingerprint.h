// Numbers that stand for a set of rules. Players' tables and the list of released rules hang on
// them, so they must never change.
#pragma once

#include "core/run.h"

// It follows from the values alone, and only those that are not neutral.
uint64_t rules_fingerprint(const Rules *rules);

// Of the rules, and of the attributes that they deal.
uint64_t setup_fingerprint(const RunSetup *setup);
