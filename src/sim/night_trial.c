#include "night_trial.h"

#include "playthrough/sources.h"

#include <assert.h>

static NightResult play_once(const RunSetup *setup, const Goals *goals, const BotStyle *style,
                             int number) {
    Bot bot = bot_start(style, setup->seed + (uint64_t)number);
    Runner runner;
    runner_prepare(&runner, setup, source_from_bot(&bot));
    runner_finish(&runner);
    return night_judge(&runner.run, goals);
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
    if (!tour_check_night(&data->tour, night_index, error)) {
        return false;
    }
    const RunSetup setup = tour_setup(data, night_index, difficulty, NULL);
    const Goals *goals = &data->tour.nights[night_index].goals[difficulty];
    NightResult results[TRIAL_RUNS_MAX];
    int64_t ticks[TRIAL_RUNS_MAX];
    int64_t scores[TRIAL_RUNS_MAX];
    for (int i = 0; i < plan.runs; i++) {
        results[i] = play_once(&setup, goals, style, plan.first_run + i);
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
