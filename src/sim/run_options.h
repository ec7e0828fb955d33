// The options that set up a run. They come first in the table of each command that takes them.
#pragma once

#include "command.h"
#include "content/json_line.h"
#include "content/plan_options.h"
#include "playthrough/runner.h"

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

typedef struct {
    const GameData *data;
    Plan plan;
    PlaythroughSetup setup; // of the first go
    uint64_t seed;          // where the queues are fixed, it is only the bot's
} RunChoice;

Status run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                        Error *error);

// Readies go n, which is on the seed + n. In a mode with one queue, only the bot's luck moves on.
void run_choice_start(const RunChoice *choice, const BotStyle *style, int number, Runner *runner);

// The fields that every line of JSON about it begins with.
void run_choice_json(const RunChoice *choice, const char *bot, JsonLine *line);
