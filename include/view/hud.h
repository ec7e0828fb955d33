// The strip along the top of a run: score, meter, multiplier and combo.
#pragma once

#include "core/run.h"
#include "view/text.h"

typedef struct {
    Phrase caption; // under the score; screens set it
    int64_t score;  // rolling up to the run's
    float trail;    // meter points
    Zone zone;
    float zone_age; // seconds
    int combo;
    float combo_age;
    int wrong_calls;
    float wrong_age;
} Hud;

enum { CLOSING_SECONDS = 10 }; // the last on a clock, which are counted aloud

// The clock takes the combo's place in a run that has one.
static const Box HUD_COMBO = {1160, 8, 106, 76};

Hud hud_start(const Run *run);
void hud_update(Hud *hud, const Run *run, float seconds);
void hud_draw(const Hud *hud, Canvas *canvas, const Run *run);
