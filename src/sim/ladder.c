#include "ladder.h"

#include "progress.h"

#include <stdlib.h>

typedef struct {
    int64_t milliseconds;
    int64_t score;
    bool reached_4x;
    bool stopped;
    bool cleared;
} Trial;

// The meter only rises on a call, so there is no need to look at every tick.
static void watch(void *context, const Run *run, const Event *event) {
    Trial *trial = context;
    const Meter meter = event->kind == EVENT_CALL ? event->call.meter : run->state.meter;
    trial->reached_4x |= meter_zone(&run->setup.rules, meter) == ZONE_4X;
}

static Trial play_once(const RunChoice *choice, const BotStyle *style, int number) {
    Trial trial = {0};
    Runner runner;
    run_choice_start(choice, style, number, &runner);
    runner_listen(&runner, (Listener){watch, &trial});
    runner_finish(&runner);
    const RunState *last = &runner_run(&runner)->state;
    trial.milliseconds = (int64_t)playthrough_ticks(&runner.playthrough) * THOUSAND / TICK_RATE;
    trial.score = last->score;
    trial.stopped = last->ending == ENDING_TIME;
    trial.cleared = last->ending == ENDING_CLEARED;
    return trial;
}

// `times` and `scores` each have a row of runs for every rung.
static void play_all(Ladder *ladder, int64_t *times, int64_t *scores) {
    const size_t runs = (size_t)ladder->runs;
    Progress progress = progress_start(ladder->runs * ladder->count);
    // The bots take turns, or the bar would race through the weak ones and crawl at the end.
    for (size_t number = 0; number < runs; number++) {
        for (size_t i = 0; i < (size_t)ladder->count; i++) {
            Rung *rung = &ladder->rungs[i];
            const Trial trial = play_once(&ladder->choice, rung->style, (int)number);
            times[i * runs + number] = trial.milliseconds;
            scores[i * runs + number] = trial.score;
            rung->runs_at_4x += trial.reached_4x;
            rung->runs_stopped += trial.stopped;
            rung->runs_cleared += trial.cleared;
            progress_step(&progress);
        }
    }
    progress_end(&progress);
}

bool ladder_measure(Ladder *ladder, Error *error) {
    const size_t runs = (size_t)ladder->runs;
    const size_t all_runs = runs * (size_t)ladder->count;
    int64_t *times = calloc(2 * all_runs, sizeof *times);
    if (!times) {
        return error_set(error, "out of memory");
    }
    int64_t *scores = times + all_runs;
    play_all(ladder, times, scores);
    for (size_t i = 0; i < (size_t)ladder->count; i++) {
        ladder->rungs[i].milliseconds = spread_of(times + i * runs, runs);
        ladder->rungs[i].score = spread_of(scores + i * runs, runs);
    }
    free(times);
    return true;
}
