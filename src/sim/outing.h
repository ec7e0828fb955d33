// A bot's go at whatever was chosen: one run, or a Marathon's nights in turn.
#pragma once

#include "playthrough/runner.h"
#include "run_options.h"

// For a Marathon, the counts cover all of its nights.
typedef struct {
    Run last_run;
    int ticks;
    int calls;
    int right_calls;
    int best_combo;
    int nights_cleared;
} Outing;

// Go n is played on the setup's seed + n; in a mode with one queue, only the bot's own chance moves
// on. The listeners hear every run.
Outing outing_play(const RunChoice *choice, const BotStyle *style, int number,
                   const Listener *listeners, int listener_count);
