#include "ladder.h"

#include "outing.h"
#include "progress.h"

#include <stdlib.h>

typedef struct {
    int64_t milliseconds;
    int64_t score;
    bool reached_4x;
    bool stopped;
    bool cleared;
} Outcome;

// The meter only rises on a call, so there is no need to look at every tick.
static void watch(void *context, const Run *run, const Event *event) {
    Outcome *outcome = context;
    const Meter meter = event->kind == EVENT_CALL ? event->call.meter : run->state.meter;
    outcome->reached_4x |= meter_zone(&run->setup.rules, meter) == ZONE_4X;
}

static Outcome play_once(const RunChoice *choice, const BotStyle *style, int number) {
    Outcome outcome = {0};
    const Outing outing = outing_play(choice, style, number, &(Listener){watch, &outcome}, 1);
    const RunState *last = &outing.last_run.state;
    outcome.milliseconds = (int64_t)outing.ticks * THOUSAND / TICK_RATE;
    outcome.score = last->score;
    outcome.stopped = last->ending == ENDING_TIME;
    outcome.cleared = last->ending == ENDING_CLEARED;
    return outcome;
}

// `times` and `scores` each have a row of runs for every rung.
static void play_all(Ladder *ladder, int64_t *times, int64_t *scores) {
    const size_t runs = (size_t)ladder->runs;
    Progress progress = progress_start(ladder->runs * ladder->count);
    // The bots take turns, or the bar would race through the weak ones and crawl at the end.
    for (size_t number = 0; number < runs; number++) {
        for (size_t i = 0; i < (size_t)ladder->count; i++) {
            Rung *rung = &ladder->rungs[i];
            const Outcome outcome = play_once(&ladder->choice, rung->style, (int)number);
            times[i * runs + number] = outcome.milliseconds;
            scores[i * runs + number] = outcome.score;
            rung->runs_at_4x += outcome.reached_4x;
            rung->runs_stopped += outcome.stopped;
            rung->runs_cleared += outcome.cleared;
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
