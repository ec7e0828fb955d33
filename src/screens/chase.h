// The next score to beat during a run, and the moment of passing it.
#pragma once

#include "screens/app.h"
#include "standings.h"

typedef struct {
    Standings standings;
    int64_t score;
    Standing passed;
    float passed_age; // seconds
} Chase;

Chase chase_start(Standings standings);
void chase_update(Chase *chase, App *app, int64_t score, float seconds);

// For the HUD.
Phrase chase_caption(const Chase *chase);

void chase_draw(const Chase *chase, Canvas *canvas);
