#include "playthrough/squares.h"

#include "base/language.h"
#include "playthrough/daily.h"
#include "playthrough/playthrough.h"

#include <stdio.h>
#include <string.h>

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
    ShortText reached = hour_shown(entry->list_changes);
    DailyResult result;
    if (mode->has_office) {
        text_format(reached.text, sizeof reached.text, "night %d", entry->list_changes + 1);
    }
    text_format(
        result.text, sizeof result.text,
        day->first_assisted
            ? MARKED(
                  "Velvet Paws %s %s: %s points (assisted), reached %s, %d%% right, %d-day streak")
            : MARKED("Velvet Paws %s %s: %s points, reached %s, %d%% right, %d-day streak"),
        translated(mode->name), date_shown(daily_date_text(day->day)).text,
        points_shown(entry->score).text, reached.text,
        accuracy_percent(entry->right_calls, entry->calls), day->streak_days);
    const size_t length = strlen(result.text);
    text_format(result.text + length, sizeof result.text - length, "%s%s",
                day->squares.text[0] ? "\n" : "", squares_text(&day->squares).text);
    return result;
}
