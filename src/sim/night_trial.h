// How a bot fares on a night's own queue. Only the bot's chance differs from run to run, and that
// is seeded, so the figures are the same every time.
#pragma once

#include "content/game_data.h"
#include "spread.h"

enum { TRIAL_RUNS_MAX = 200 };

// Numbered as `balance` numbers its runs, from 0.
typedef struct {
    const char *bot;
    int first_run;
    int runs;
} TrialPlan;

typedef struct {
    Spread ticks; // a run that fails counts as the longest there can be
    Spread score;
    int percent_cleared;
    int percent_second_star;
    int percent_third_star;
} NightTrial;

// Fails if the night is broken, or no bot has that name.
bool night_trial_run(const GameData *data, int night_index, Difficulty difficulty, TrialPlan plan,
                     NightTrial *trial, Error *error);
