// What a run is measured against while it is played: the next score to beat, with a moment for
// passing it, or on a second Daily the day's best run. It must not move once it has started.
#pragma once

#include "booking.h"
#include "ghost.h"
#include "standings.h"

typedef struct {
    const Booking *booking;
    Standings standings;
    Ghost best_today;
    int64_t score;
    Standing passed;
    float passed_age; // seconds
} NextScore;

void next_score_start(NextScore *next_score, const Booking *booking);
void next_score_free(NextScore *next_score);

// For when the booking turns out to have another table, or another best.
void next_score_revise(NextScore *next_score);
void next_score_update(NextScore *next_score, const RunState *state, float seconds);

// For the HUD.
Phrase next_score_caption(const NextScore *next_score, const RunState *state);

void next_score_draw(const NextScore *next_score, Canvas *canvas);
