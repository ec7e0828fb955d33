#include "playthrough/medals.h"

#include "playthrough/runner.h"

enum { TRIES = 5, ROUNDED_TO = 50 };

static int64_t middling_score(const PlaythroughSetup *setup, const BotStyle *style) {
    int64_t scores[TRIES];
    for (int i = 0; i < TRIES; i++) {
        Runner runner;
        runner_start(&runner, setup);
        runner_use_bot(&runner, 0, style, setup->rounds[0].seed * TRIES + (uint64_t)i);
        runner_finish(&runner);
        const int64_t score = playthrough_totals(&runner.playthrough).score;
        int place = i;
        for (; place > 0 && scores[place - 1] > score; place--) {
            scores[place] = scores[place - 1];
        }
        scores[place] = score;
    }
    return scores[TRIES / 2];
}

MedalScores medal_scores(const Rulebook *rulebook, const BotRoster *bots, uint64_t seed) {
    const Plan plan = {&daily_mode, .seeded = true, .seed = seed};
    MedalScores medals = {0};
    PlaythroughSetup setup;
    playthrough_set_up(&setup, &plan, rulebook, &(Error){0});
    for (const BotStyle *style = bots->styles; style < bots->styles + bots->count; style++) {
        if (style->medal != MEDAL_NONE) {
            medals.scores[style->medal] = middling_score(&setup, style) / ROUNDED_TO * ROUNDED_TO;
        }
    }
    for (int medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const int64_t least = points_add(medals.scores[medal - 1], ROUNDED_TO);
        medals.scores[medal] = medals.scores[medal] > least ? medals.scores[medal] : least;
    }
    return medals;
}

Medal medal_for(const MedalScores *medals, int64_t score) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && score < medals->scores[medal]) {
        medal--;
    }
    return medal;
}
