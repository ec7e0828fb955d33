#include "trial.h"

#include "check.h"

#include <stdlib.h>

typedef struct {
    Meter highest; // in the latest run
    int tips[TIP_SWIPED + 1];
} Watch;

static void hear(void *context, const Run *run, const Event *event) {
    (void)run;
    Watch *watch = context;
    if (event->kind == EVENT_CALL) {
        watch->highest = int_max(watch->highest, event->call.meter);
    } else if (event->kind == EVENT_TIP) {
        watch->tips[event->tip.result]++;
    }
}

static int compare(const void *a, const void *b) {
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

int64_t trial_median(int64_t *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

static int percent(int part, int whole) {
    return whole > 0 ? 100 * part / whole : 0;
}

BotStyle trial_bot(const char *name) {
    const BotStyle *style = bot_roster_find(&shipped()->bots, name);
    assert_non_null(style);
    return *style;
}

Result trial_run(RunSetup setup, BotStyle style, int runs) {
    return trial_run_through(source_from_bot, setup, style, runs);
}

Result trial_run_through(InputSource (*source)(Bot *), RunSetup setup, BotStyle style, int runs) {
    assert_in_range(runs, 1, TRIAL_RUNS_MAX);
    int64_t seconds[TRIAL_RUNS_MAX] = {0};
    int64_t scores[TRIAL_RUNS_MAX] = {0};
    int at_4x = 0;
    int to_the_clock = 0;
    int wrong_calls = 0;
    Watch watch = {0};
    for (int i = 0; i < runs; i++) {
        setup.seed = (uint64_t)i + 1;
        watch.highest = 0;
        Bot bot = bot_start(&style, setup.seed);
        const Run run = play_out(&setup, source(&bot), (Listener){hear, &watch});
        const RunState *state = &run.state;
        seconds[i] = (state->tick + TICK_RATE / 2) / TICK_RATE;
        scores[i] = state->score;
        at_4x += meter_zone(&setup.rules, watch.highest) == ZONE_4X;
        to_the_clock += state->ending == ENDING_TIME;
        wrong_calls += state->calls - state->right_calls;
    }
    const int caught = watch.tips[TIP_CAUGHT];
    return (Result){
        .seconds = (int)trial_median(seconds, runs),
        .score = trial_median(scores, runs),
        .percent_at_4x = percent(at_4x, runs),
        .percent_to_the_clock = percent(to_the_clock, runs),
        .percent_caught = percent(caught, caught + watch.tips[TIP_DROPPED]),
        .wrong_calls = wrong_calls,
    };
}
