// The Daily's medals. Each is what one of the bots scores on that day's own queue, so an easy day
// asks for more, and every player is asked the same.
#pragma once

#include "playthrough/bot.h"
#include "playthrough/setup.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

typedef struct {
    int64_t scores[MEDAL_COUNT]; // each is met by equalling it
} MedalScores;

// It plays fifteen runs, which takes a few milliseconds.
MedalScores medal_scores(const Rulebook *rulebook, const BotRoster *bots, uint64_t seed);

Medal medal_for(const MedalScores *medals, int64_t score);

// A bot takes too long over a Residency.
static inline bool mode_has_medals(const Mode *mode) {
    return mode->has_days && !mode->has_office;
}
