#include "outing.h"

#include "playthrough/sources.h"

typedef struct {
    const BotStyle *style;
    const Listener *listeners;
    int listener_count;
} Company;

static void add_run(Outing *outing, const RunSetup *setup, Company company, uint64_t bot_seed) {
    Bot bot = bot_start(company.style, bot_seed);
    Runner runner;
    runner_prepare(&runner, setup, source_from_bot(&bot));
    for (int i = 0; i < company.listener_count; i++) {
        runner_listen(&runner, company.listeners[i]);
    }
    runner_finish(&runner);
    const RunState *state = &runner.run.state;
    outing->last_run = runner.run;
    outing->ticks += state->tick;
    outing->calls += state->calls;
    outing->right_calls += state->right_calls;
    outing->best_combo = int_max(outing->best_combo, state->best_combo);
    outing->nights_cleared += state->ending == ENDING_CLEARED;
}

Outing outing_play(const RunChoice *choice, const BotStyle *style, int number,
                   const Listener *listeners, int listener_count) {
    const Company company = {style, listeners, listener_count};
    const uint64_t seed = choice->setup.seed + (uint64_t)number;
    Outing outing = {0};
    if (choice->mode != MODE_MARATHON) {
        RunSetup setup = choice->setup;
        setup.seed = choice->one_queue ? setup.seed : seed;
        add_run(&outing, &setup, company, seed);
        return outing;
    }
    for (int night = 0; night < NIGHTS && outing.nights_cleared == night; night++) {
        const RunSetup setup = marathon_setup(choice->data, night, choice->setup.difficulty,
                                              outing.last_run.state.score);
        add_run(&outing, &setup, company, seed * NIGHTS + (uint64_t)night);
    }
    return outing;
}
