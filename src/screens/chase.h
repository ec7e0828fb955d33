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
} Chase;

void chase_start(Chase *chase, const Booking *booking);
void chase_free(Chase *chase);

// For when the booking turns out to have another table, or another best.
void chase_revise(Chase *chase);
void chase_update(Chase *chase, const RunState *state, float seconds);

// For the HUD.
Phrase chase_caption(const Chase *chase, const RunState *state);

void chase_draw(const Chase *chase, Canvas *canvas);
