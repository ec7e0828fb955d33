#include "playthrough/squares.h"

#include "playthrough/daily.h"
#include "playthrough/playthrough.h"

#include <stdio.h>

enum { YELLOW_WRONG_CALLS_MAX = 2 };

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

DailyResult daily_result_text(const Mode *mode, const DailyRecord *day) {
    const ScoreEntry *entry = &day->first;
    ShortText reached = hour_text(entry->list_changes);
    DailyResult result;
    if (mode->has_office) {
        snprintf(reached.text, sizeof reached.text, "night %d", entry->list_changes + 1);
    }
    snprintf(result.text, sizeof result.text,
             "Velvet Paws %.20s %.16s: %s points%s, reached %.16s, %d%% right, %d-day streak%s%s",
             mode->name, daily_date_text(day->day).text, points_text(entry->score).text,
             day->first_assisted ? " (assisted)" : "", reached.text,
             accuracy_percent(entry->right_calls, entry->calls), day->streak_days,
             day->squares.text[0] ? "\n" : "", squares_text(&day->squares).text);
    return result;
}
