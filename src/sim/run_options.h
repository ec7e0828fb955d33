// The options that set up a run. They come first in the table of each command that takes them.
#pragma once

#include "command.h"
#include "content/house_rules.h"

enum { OPTION_MODE, OPTION_DIFFICULTY, BASE_OPTION_COUNT };
enum { OPTION_SEED = BASE_OPTION_COUNT, OPTION_RULES, RUN_OPTION_COUNT };

// clang-format off
#define DIFFICULTY_OPTION {"--difficulty", "LEVEL", "easy, normal (the default) or hard"}
#define BASE_OPTIONS                                                                               \
    [OPTION_MODE] = {"--mode", "MODE", "classic (the default), daily, practice, after-hours, "     \
                                       "tour:N or marathon"},                                      \
    [OPTION_DIFFICULTY] = DIFFICULTY_OPTION
#define RUN_OPTIONS                                                                                \
    BASE_OPTIONS,                                                                                  \
    [OPTION_SEED] = {"--seed", "N", "deal from this seed, in place of 1, today's or the night's"}, \
    [OPTION_RULES] = {"--rules", "FILE", "house rules, over that mode unless they name their own"}
// clang-format on

// Its setup borrows from its house rules, so it stays where it was read.
typedef struct {
    const GameData *data;
    Mode mode;
    int night_index; // for MODE_TOUR
    RunSetup setup;  // a Marathon's queues are fixed, so its seed is only the bot's
    HouseRules house;
    bool one_queue; // everyone who plays the mode meets the same cats
} RunChoice;

Status run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                        Error *error);

// Looks only at BASE_OPTIONS.
Status run_options_read_house(const char *const *values, const char *path, const GameData *data,
                              HouseRules *house, Error *error);

// Both fail only on bad usage. With no text, `difficulty` is left alone.
bool run_options_read_difficulty(const char *text, Mode mode, Difficulty *difficulty, Error *error);
const BotStyle *run_options_find_bot(const char *name, const BotRoster *roster, Error *error);
