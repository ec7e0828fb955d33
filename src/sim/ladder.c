#include "ladder.h"

#include "progress.h"

#include <stdlib.h>

typedef struct {
    int64_t milliseconds;
    int64_t score;
    int rounds_cleared;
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

static void count_winning_cards(const Playthrough *played, Rung *rung) {
    const Holdings *holdings = &played->residency.holdings;
    for (int card = 0; card < setup_card_count(&played->setup); card++) {
        rung->wins_with[card] += holdings_own(holdings, &played->setup, card);
    }
}

static Trial play_once(const RunChoice *choice, Rung *rung, int number) {
    Trial trial = {0};
    Runner runner;
    run_choice_start(choice, &rung->style, &rung->pairing, number, &runner);
    runner_listen(&runner, (Listener){watch, &trial});
    runner_finish(&runner);
    const Match *match = &runner.playthrough.match;
    const RunState *last = &runner_run(&runner)->state;
    trial.milliseconds = (int64_t)playthrough_ticks(&runner.playthrough) * THOUSAND / TICK_RATE /
                         int_max(match->round_count, 1);
    trial.score = playthrough_totals(&runner.playthrough).score;
    trial.stopped = last->ending == ENDING_TIME;
    trial.cleared = last->ending == ENDING_CLEARED || runner.playthrough.residency.won ||
                    match_winner(match) == 0;
    trial.rounds_cleared = playthrough_rounds_cleared(&runner.playthrough);
    if (runner.playthrough.residency.won) {
        count_winning_cards(&runner.playthrough, rung);
    }
    return trial;
}

// Each array has a row of runs for every rung.
static void play_all(Ladder *ladder, int64_t *times, int64_t *scores, int64_t *rounds) {
    const size_t runs = (size_t)ladder->runs;
    Progress progress = progress_start(ladder->runs * ladder->count);
    // The bots take turns, or the bar would race through the weak ones and crawl at the end.
    for (size_t number = 0; number < runs; number++) {
        for (size_t i = 0; i < (size_t)ladder->count; i++) {
            Rung *rung = &ladder->rungs[i];
            const Trial trial = play_once(&ladder->choice, rung, (int)number);
            times[i * runs + number] = trial.milliseconds;
            scores[i * runs + number] = trial.score;
            rounds[i * runs + number] = trial.rounds_cleared;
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
    int64_t *times = calloc(3 * all_runs, sizeof *times);
    if (!times) {
        return error_set(error, "out of memory");
    }
    int64_t *scores = times + all_runs;
    int64_t *rounds = scores + all_runs;
    play_all(ladder, times, scores, rounds);
    for (size_t i = 0; i < (size_t)ladder->count; i++) {
        ladder->rungs[i].milliseconds = spread_of(times + i * runs, runs);
        ladder->rungs[i].score = spread_of(scores + i * runs, runs);
        ladder->rungs[i].rounds_cleared = spread_of(rounds + i * runs, runs);
    }
    free(times);
    return true;
}

RungName rung_name(const Ladder *ladder, const Rung *rung) {
    const BotStyle *style = &rung->style;
    const Mode *mode = ladder->choice.setup.mode;
    RungName name;
    if (mode->has_two_players) {
        snprintf(name.text, sizeof name.text, "%s", pairing_name(&rung->pairing, style, mode).text);
        return name;
    }
    snprintf(name.text, sizeof name.text,
             setup_has_office(&ladder->choice.setup) ? "%s, %s, %s" : "%s", style->name,
             door_ids[style->door], shopper_ids[style->shopper]);
    return name;
}
