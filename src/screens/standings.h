// A high-score table with the house's rivals mixed in.
#pragma once

#include "content/game_data.h"
#include "content/score_table.h"

typedef struct {
    int64_t score;
    const Rival *rival; // NULL for the player's own
    int rank;           // among the player's own, from 1
    ScoreEntry entry;
} Standing;

typedef struct {
    int count;
    Standing rows[TABLE_PLACES + RIVALS_MAX]; // best first; a rival keeps its place on a tie
} Standings;

// `rivals` is NULL for house rules, which the house does not play.
Standings standings_make(const ScoreTable *table, const Rivals *rivals, Mode mode,
                         Difficulty difficulty);

// The lowest row that `score` has not passed, or NULL.
const Standing *standings_next(const Standings *standings, int64_t score);
