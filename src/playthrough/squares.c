#include "playthrough/squares.h"

#include "playthrough/playthrough.h"

#include <stdio.h>

enum { YELLOW_WRONG_CALLS_MAX = 2 };

void hours_hear(Hours *hours, const Event *event) {
    if (event->kind == EVENT_LIST) {
        hours->now++;
    } else if (event->kind == EVENT_CALL && hours->now < SQUARES_MAX) {
        hours->count = hours->now + 1;
        hours->wrong_calls[hours->now] += !event->call.right;
    }
}

static char square_for(bool fine, bool passable) {
    return (char)(fine ? SQUARE_GREEN : passable ? SQUARE_YELLOW : SQUARE_RED);
}

Squares playthrough_squares(const Playthrough *playthrough) {
    const Residency *residency = &playthrough->residency;
    const Hours *hours = &playthrough->hours;
    Squares squares = {""};
    for (int i = 0; i < hours->count; i++) {
        const int wrong = hours->wrong_calls[i];
        squares.text[i] = square_for(wrong == 0, wrong <= YELLOW_WRONG_CALLS_MAX);
    }
    for (int i = 0; i < int_min(residency->rents_paid + residency->rents_missed, SQUARES_MAX);
         i++) {
        const NightStory *night = &residency->story[i];
        squares.text[i] =
            square_for(night->takings / 2 >= night->rent, night->takings >= night->rent);
    }
    return squares;
}

SquaresText squares_text(const Squares *squares) {
    SquaresText line = {""};
    size_t length = 0;
    for (const char *square = squares->text; *square; square++) {
        const char *emoji = *square == SQUARE_GREEN    ? "🟩"
                            : *square == SQUARE_YELLOW ? "🟨"
                                                       : "🟥";
        length += (size_t)snprintf(line.text + length, sizeof line.text - length, "%s", emoji);
    }
    return line;
}
