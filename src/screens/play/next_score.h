// What a game is measured against while it is played: the next score to beat, with a moment for
// passing it, or a challenge, or a ghost: a friend's run, or on a second Daily the day's best.
#pragma once

#include "screens/live_game.h"

typedef struct {
    const LiveGame *game;
    Standings standings;
    int64_t best_id; // of the day's best run, once its replay has been looked for
    Replay *best;    // NULL if there is none
    Runner ghost;    // plays that or the game's own ghost, in step with the game
    int64_t score;
    Standing passed;
    float passed_age; // seconds
} NextScore;

void next_score_start(NextScore *next, const LiveGame *game);
void next_score_free(NextScore *next);
void next_score_update(NextScore *next, float seconds);

// For the HUD.
Phrase next_score_caption(const NextScore *next);

void next_score_draw(const NextScore *next, Canvas *canvas);
