// The colour of each of two players. Sky and amber stay apart in every kind of colour blindness,
// but a colour is never the only sign of whose a thing is.
#pragma once

#include "view/colours.h"

enum { SKY = 0x56c2ff, AMBER = 0xffa23a };

// Players count from 0.
static inline Colour side_colour(int player) {
    return player == 0 ? SKY : AMBER;
}
