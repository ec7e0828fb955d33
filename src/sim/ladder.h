// How each bot fares over many runs, and the ways to show it.
#pragma once

#include "run_options.h"

#include <stdio.h>

// By nearest rank, so each is the figure of a real run.
typedef struct {
    int64_t p10;
    int64_t median;
    int64_t p90;
} Spread;

typedef struct {
    const BotStyle *style;
    Spread milliseconds;
    Spread score;
    int runs_at_4x;
    int runs_stopped; // by the clock, with meter to spare
} Rung;

typedef struct {
    RunChoice choice;
    int runs; // for each bot
    int count;
    Rung rungs[BOTS_MOST];
} Ladder;

// Fills in the figures of each rung, given its style. Run n is played on the setup's seed + n;
// in a mode with one queue, only the bot's own chance moves on.
bool ladder_measure(Ladder *ladder, Problem *problem);

typedef struct {
    char text[192];
} LadderTitle;

// "classic, normal: 200 runs a bot from seed 1", after the name of any house rules
LadderTitle ladder_title(const Ladder *ladder);

void ladder_print_table(const Ladder *ladder, FILE *out);
void ladder_print_json(const Ladder *ladder, FILE *out);

// Writes an SVG file.
bool ladder_plot(const Ladder *ladder, const char *path, Problem *problem);

static inline int64_t seconds_from_ms(int64_t milliseconds) {
    return (milliseconds + THOUSAND / 2) / THOUSAND;
}
