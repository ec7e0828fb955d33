// A match at two doors: who has won its rounds, and how each side has played.
#pragma once

#include "core/run.h"

enum {
    ROUNDS_TO_WIN = 2,
    MATCH_ROUNDS_MAX = 9, // dead heats are played again, but not for ever
};

// Over the whole match.
typedef struct {
    int rounds_won;
    int64_t score; // in the rounds that are over
    int calls;
    int right_calls;
    int best_combo;
    int blown; // whistles
    int spent;
    int triples;     // times that all three were blown at once
    int meter_lost;  // points, to trouble
    int meter_saved; // points of trouble that right calls cut
} MatchSide;

typedef struct {
    int winner; // a player from 0, or NOBODY for a dead heat or a round that was left
    int ticks;
    Meter meters[PLAYERS_MAX]; // at its end
} MatchRound;

typedef struct {
    MatchSide sides[PLAYERS_MAX];
    int round_count; // that are over
    MatchRound rounds[MATCH_ROUNDS_MAX];
} Match;

// Passes each door's blown whistles to the other. Both arrays have one for each door.
void match_follow_step(Match *match, Run *doors, Events *events);

// For a round whose doors have both ended. Returns whether another follows.
bool match_close_round(Match *match, const Run *doors);

// NOBODY until it is won.
int match_winner(const Match *match);

// The steps of handicap that would make an even match for a player who usually scores `own` in
// Classic on Normal, against one who scores `other`. Either may be 0 if it is not known. Each two
// matches in a row that they have lost to the other add a step.
int handicap_suggested(int64_t own, int64_t other, int losses_in_a_row);
