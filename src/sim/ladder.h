// How each bot fares over many runs, and the ways to show it.
#pragma once

#include "run_options.h"
#include "spread.h"

#include <stdio.h>

typedef struct {
    const BotStyle *style;
    Spread milliseconds;
    Spread score;
    int runs_at_4x;
    int runs_stopped; // by the clock, with meter to spare
    int runs_cleared; // of a night, or of all a Marathon's
} Rung;

typedef struct {
    RunChoice choice;
    int runs; // for each bot
    int count;
    Rung rungs[BOTS_MAX];
} Ladder;

// Fills in the figures of each rung, given its style.
bool ladder_measure(Ladder *ladder, Error *error);

typedef struct {
    char text[192];
} LadderTitle;

// "classic, normal: 200 runs a bot from seed 1", after the name of any house rules
LadderTitle ladder_title(const Ladder *ladder);

void ladder_print_table(const Ladder *ladder, FILE *out);
void ladder_print_json(const Ladder *ladder, FILE *out);

// Writes an SVG file.
bool ladder_plot(const Ladder *ladder, const char *path, Error *error);

static inline int64_t seconds_from_ms(int64_t milliseconds) {
    return (milliseconds + THOUSAND / 2) / THOUSAND;
}
