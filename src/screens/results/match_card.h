// A finished match, side by side: who won, each round, how each played, and their tally.
#pragma once

#include "playthrough/household.h"
#include "view/canvas.h"

// `tally` is NULL for a match that does not count.
void match_card_draw(Canvas *canvas, Box box, const Playthrough *playthrough, const Rivalry *tally);
