// The card that slides in over the street after a round.
#pragma once

#include "view/comfort.h"
#include "view/motion.h"
#include "view/widgets.h"

// How long the end is left to sink in before the card comes.
#define CLOSING_BEAT_SECONDS 1.0f
#define SLIDE_SECONDS 0.25f

static const Box RESULTS_CARD = {12, 96, 730, 616};

// Slides the canvas, for all that is drawn on the card. `age` is the card's, in seconds.
// Returns the box for what goes on it.
static inline Box results_begin_card(Canvas *canvas, Colour edge, float age) {
    const float hidden_x = canvas_window(canvas).x - RESULTS_CARD.x - RESULTS_CARD.w;
    canvas->shift.x = hidden_x * (1 - ease_out(comfort_progress(canvas, age, 0, SLIDE_SECONDS)));
    return card_draw(canvas, RESULTS_CARD, edge);
}
