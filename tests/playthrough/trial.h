// Many runs by one bot, on seeds that count up from 1.
#pragma once

#include "shipped.h"

enum { TRIAL_RUNS_MAX = 201 };

typedef struct {
    int seconds;   // the median
    int64_t score; // the median
    int percent_at_4x;
    int percent_to_the_clock;
    int percent_caught; // of the tips that were caught or dropped
    int wrong_calls;
} Result;

// The test fails if no bot has that name.
BotStyle trial_bot(const char *name);

// Sorts the values.
int64_t trial_median(int64_t *values, int count);

Result trial_run(RunSetup setup, BotStyle style, int runs);

// The same, with the bot's presses passed through a source of the caller's.
Result trial_run_through(InputSource (*source)(Bot *), RunSetup setup, BotStyle style, int runs);
