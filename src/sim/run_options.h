// The options that set up a run. They come first in the table of each command that takes them.
#pragma once

#include "store/game_data.h"

enum { OPTION_MODE, OPTION_DIFFICULTY, OPTION_SEED, RUN_OPTION_COUNT };

// clang-format off
#define RUN_OPTIONS                                                                                \
    [OPTION_MODE] = {"--mode", "MODE", "classic (the default), daily or practice"},                \
    [OPTION_DIFFICULTY] = {"--difficulty", "LEVEL", "easy, normal (the default) or hard"},         \
    [OPTION_SEED] = {"--seed", "N", "deal from this seed; the default is 1, or today's for daily"}
// clang-format on

typedef struct {
    RunSetup setup;
    bool one_queue; // everyone who plays the mode meets the same cats
} RunChoice;

// Both fail only on bad usage.
bool run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                      Problem *problem);
const BotStyle *run_options_find_bot(const char *name, const BotRoster *roster, Problem *problem);
