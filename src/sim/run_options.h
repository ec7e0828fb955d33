// The options that set up a run. They come first in the table of each command that takes them.
#pragma once

#include "command.h"
#include "content/json_line.h"
#include "content/plan_options.h"
#include "pairing.h"
#include "playthrough/runner.h"

enum { OPTION_MODE, OPTION_DIFFICULTY, BASE_OPTION_COUNT };
enum {
    OPTION_SEED = BASE_OPTION_COUNT,
    OPTION_CHALLENGE,
    OPTION_RULES,
    OPTION_LEVEL,
    OPTION_DOOR,
    OPTION_SHOPPER,
    OPTION_RIVAL,
    OPTION_WHISTLES,
    OPTION_RIVAL_WHISTLES,
    OPTION_HANDICAP,
    OPTION_RIVAL_HANDICAP,
    RUN_OPTION_COUNT
};

// clang-format off
#define DIFFICULTY_OPTION {"--difficulty", "LEVEL", "easy, normal (the default) or hard"}
#define BASE_OPTIONS                                                                               \
    [OPTION_MODE] = {"--mode", "MODE", "classic (the default), residency, daily, practice, "       \
                                       "daily-residency, after-hours, tour:N, marathon, versus "   \
                                       "or co-op"},                                                \
    [OPTION_DIFFICULTY] = DIFFICULTY_OPTION
#define RUN_OPTIONS                                                                                \
    BASE_OPTIONS,                                                                                  \
    [OPTION_SEED] = {"--seed", "N", "deal from this seed, in place of 1, today's or the night's"}, \
    [OPTION_CHALLENGE] = {"--challenge", "CODE", "the mode and the queue of that challenge"},      \
    [OPTION_RULES] = {"--rules", "FILE", "house rules, over that mode unless they name their own"},\
    [OPTION_LEVEL] = {"--level", "N", "the Residency's level, from 1 (the default) to 5"},         \
    [OPTION_DOOR] = {"--door", "POLICY", "in the Residency: picky (the default), eager or hasty"}, \
    [OPTION_SHOPPER] = {"--shopper", "NAME", "in its office: planner (the default), random or none"},\
    [OPTION_RIVAL] = {"--rival", "NAME", "player 2 in versus or co-op; by default the same bot"},  \
    [OPTION_WHISTLES] = {"--whistles", "USE", "in versus: wise (the default), never, blow, spend"},\
    [OPTION_RIVAL_WHISTLES] = {"--rival-whistles", "USE", "the same for player 2"},                \
    [OPTION_HANDICAP] = {"--handicap", "N", "in versus: steps of help, 0 to 5, or suggested"},     \
    [OPTION_RIVAL_HANDICAP] = {"--rival-handicap", "N", "the same for player 2"}
// clang-format on

typedef struct {
    const GameData *data;
    Plan plan;
    PlaythroughSetup setup; // of the first go
    uint64_t seed;          // where the queues are fixed, it is only the bot's
    DoorPolicy door;
    Shopper shopper;
    Pairing pairing;
} RunChoice;

extern const char *const door_ids[DOOR_POLICY_COUNT];
extern const char *const shopper_ids[SHOPPER_COUNT];

Status run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                        Error *error);

// That reader, with the door policy and the shopper that were asked for.
BotStyle run_choice_bot(const RunChoice *choice, const BotStyle *reader);

// Readies go n, which is on the seed + n. In a mode with one queue, only the bot's luck moves on.
void run_choice_start(const RunChoice *choice, const BotStyle *style, const Pairing *pairing,
                      int number, Runner *runner);

// The fields that every line of JSON about it begins with.
void run_choice_json(const RunChoice *choice, const BotStyle *bot, const Pairing *pairing,
                     JsonLine *line);
