// The Daily's calendar. A day is a count of UTC days since 1970, so that it turns at one moment for
// every player.
#pragma once

#include "playthrough/ranking.h"
#include "playthrough/squares.h"

// What the records know of one day.
typedef struct {
    int day;
    int attempts;    // begun on that day, finished or not
    int streak_days; // days in a row with an attempt, up to and with that one
    bool first_finished;
    bool first_assisted;
    ScoreEntry first;    // only its run_id is set until it has finished
    int64_t best_run_id; // of all that day's finished attempts; 0 if there is none
    int64_t best_score;
    Squares squares; // of the first; empty if release 1.0 saved it
} DailyRecord;

// Every day with an attempt, in order. A clock that was wrong can leave some that are yet to come.
typedef struct {
    int count;
    DailyRecord *days;
} DailyDays;

typedef struct {
    int year;
    int month;   // from 0
    int day;     // of the month, from 1
    int weekday; // Monday is 0
} Date;

Date daily_date(int day);
int daily_day(int64_t unix_seconds);

uint64_t daily_seed(int day);       // 20261225
ShortText daily_date_text(int day); // "2026-12-25"

// A day that was not played has a record with no attempts.
DailyRecord daily_on(const DailyDays *daily, int day);

// A streak lives until a whole day has passed with no attempt.
int daily_streak(const DailyDays *daily, int today);

// What the streak is once today has been played.
int daily_streak_with_today(const DailyDays *daily, int today);

typedef struct {
    char text[320 + sizeof(SquaresText)];
} DailyResult;

// "Velvet Paws Daily 2026-12-25: 6,200 points, reached 3 AM, 95% right, 4-day streak", and its
// squares on a second line. For a day whose first attempt has finished.
DailyResult daily_result_text(const Mode *mode, const DailyRecord *day);
