// How each bot fares over many runs, and the ways to show it.
#pragma once

#include "run_options.h"
#include "spread.h"

#include <stdio.h>

typedef struct {
    BotStyle style;
    Pairing pairing;
    Spread milliseconds; // in a match, of its mean round
    Spread score;
    int runs_at_4x;
    int runs_stopped;      // by the clock, with meter to spare
    int runs_cleared;      // of a night, or of all a Marathon's, or a Residency or a match won
    Spread rounds_cleared; // rents paid, or rounds won
    int wins_with[SETUP_CARDS_MAX]; // in the Residency: that card among the staff or the refits at
                                    // the end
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
    char text[sizeof(PairingName)];
} RungName;

// The bot's, and in the Residency its door policy's and its shopper's, or else the pairing's.
RungName rung_name(const Ladder *ladder, const Rung *rung);

typedef struct {
    char text[192];
} LadderTitle;

// "classic, normal: 200 runs a bot from seed 1", after the name of any house rules
LadderTitle ladder_title(const Ladder *ladder);

void ladder_print_table(const Ladder *ladder, FILE *out);
void ladder_print_json(const Ladder *ladder, FILE *out);

// For the Residency, in ladder_cards.c: the share of wins that each card and family was in.
void ladder_print_cards(const Ladder *ladder, const Rung *rung, FILE *out);

// Writes an SVG file.
bool ladder_plot(const Ladder *ladder, const char *path, Error *error);

static inline int64_t seconds_from_ms(int64_t milliseconds) {
    return (milliseconds + THOUSAND / 2) / THOUSAND;
}
