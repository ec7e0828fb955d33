// The report on a night of the Tour: its stars and its ranks.
#pragma once

#include "core/run.h"

typedef enum { RANK_D, RANK_C, RANK_B, RANK_A, RANK_S, RANK_COUNT } Rank;

// What a night asks for its third star.
typedef enum { CONDITION_SCORE, CONDITION_TIME, CONDITION_NO_CRASHERS, CONDITION_MOUSE } Condition;

enum { STAR_CLEARED = 1 << 0, STAR_SCORE = 1 << 1, STAR_CONDITION = 1 << 2 };

// Each is met by equalling it.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order of the night's card
typedef struct {
    int par_ticks;
    int64_t score; // for the second star
    Condition condition;
    int64_t top_score; // for CONDITION_SCORE
    int time_ticks;    // for CONDITION_TIME
} Goals;

// Time is S within par, and a rank less for each further 20 seconds or part of them. The overall
// rank is the mean of the three, to the nearest. Both are D for a night that was not cleared.
//
//                         S      A      B      C
//     accuracy          100%    95%    90%    80%    of calls were right
//     style             4.00   3.25   2.50   1.75    the mean rank of the calls, from 1 to 5
typedef struct {
    bool cleared;
    int64_t score; // less the opening score
    int ticks;
    unsigned stars; // STAR_ bits; none unless it was cleared
    Rank time;
    Rank accuracy;
    Rank style;
    Rank overall;
} NightResult;

// 'D', 'C', 'B', 'A' or 'S'.
char rank_letter(Rank rank);

NightResult night_judge(const Run *run, const Goals *goals);

// What the night would score, less the opening score, if every call from here on were right and
// the rank stayed as it is.
int64_t night_projected_score(const Run *run);
