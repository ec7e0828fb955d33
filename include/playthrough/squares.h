// A day's game as a row of coloured squares: one for each hour of a Daily, or each night of a Daily
// Residency.
#pragma once

#include "playthrough/mode.h"

enum { SQUARES_MAX = 24 };

// The records hold these letters.
enum { SQUARE_GREEN = 'g', SQUARE_YELLOW = 'y', SQUARE_RED = 'r' };

typedef struct {
    char text[SQUARES_MAX + 1];
} Squares;

// Zeroed, it is ready for a run.
typedef struct {
    int now;
    int count; // that have had a call
    int wrong_calls[SQUARES_MAX];
} Hours;

// An hour is green with no wrong call, and yellow with one or two. A night is green if its rent
// was paid twice over, and yellow if it was paid.
Squares playthrough_squares(const Playthrough *playthrough);

typedef struct {
    char text[SQUARES_MAX * 4 + 1];
} SquaresText;

// As emoji, for a message.
SquaresText squares_text(const Squares *squares);
