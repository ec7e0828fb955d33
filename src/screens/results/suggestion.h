// The next thing to try, after a game.
#pragma once

#include "screens.h"

typedef struct {
    Phrase label;  // for a button
    Phrase reason; // for the bouncer to give
    Route route;
} Suggestion;

Suggestion suggestion_after(const LiveGame *game);
