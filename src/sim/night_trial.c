#include "night_trial.h"

#include "playthrough/runner.h"

#include <assert.h>

static NightResult play_once(const PlaythroughSetup *setup, const BotStyle *style, int number) {
    Runner runner;
    runner_start(&runner, setup);
    runner_use_bot(&runner, 0, style, setup->rounds[0].seed + (uint64_t)number);
    runner_finish(&runner);
    return playthrough_night_result(&runner.playthrough);
}

static int percent_with(unsigned star, const NightResult *results, int runs) {
    int count = 0;
    for (int i = 0; i < runs; i++) {
        count += (results[i].stars & star) != 0;
    }
    return 100 * count / runs;
}

bool night_trial_run(const GameData *data, int night_index, Difficulty difficulty, TrialPlan plan,
                     NightTrial *trial, Error *error) {
    assert(plan.runs > 0 && plan.runs <= TRIAL_RUNS_MAX);
    const BotStyle *style = bot_roster_find(&data->bots, plan.bot);
    if (!style) {
        return error_set(error, "bots.ini has no [%s]", plan.bot);
    }
    PlaythroughSetup setup;
    if (!playthrough_set_up(&setup, &(Plan){&tour_mode, difficulty, .night = night_index},
                            &data->rulebook, error)) {
        return false;
    }
    NightResult results[TRIAL_RUNS_MAX];
    int64_t ticks[TRIAL_RUNS_MAX];
    int64_t scores[TRIAL_RUNS_MAX];
    for (int i = 0; i < plan.runs; i++) {
        results[i] = play_once(&setup, style, plan.first_run + i);
        ticks[i] = results[i].cleared ? results[i].ticks : RUN_TICKS_MAX;
        scores[i] = results[i].score;
    }
    *trial = (NightTrial){
        .ticks = spread_of(ticks, (size_t)plan.runs),
        .score = spread_of(scores, (size_t)plan.runs),
        .percent_cleared = percent_with(STAR_CLEARED, results, plan.runs),
        .percent_second_star = percent_with(STAR_SCORE, results, plan.runs),
        .percent_third_star = percent_with(STAR_CONDITION, results, plan.runs),
    };
    return true;
}
