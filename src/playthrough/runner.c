#include "playthrough/runner.h"

#include <assert.h>

enum { BILLION = 1000000000, CATCH_UP_NANOSECONDS_MAX = BILLION / 4 };

static void tell(const Runner *runner, const Events *events) {
    for (int e = 0; e < events->count; e++) {
        for (int l = 0; l < runner->listener_count; l++) {
            const Listener *listener = &runner->listeners[l];
            listener->hear(listener->context, &runner->run, &events->items[e]);
        }
    }
}

static void take(Runner *runner, Action action) {
    Events events;
    run_step(&runner->run, action, &events);
    tell(runner, &events);
}

void runner_prepare(Runner *runner, const RunSetup *setup, InputSource source) {
    *runner = (Runner){.source = source};
    run_start(&runner->run, setup, &runner->opening);
}

void runner_listen(Runner *runner, Listener listener) {
    assert(runner->listener_count < LISTENERS_MAX);
    runner->listeners[runner->listener_count++] = listener;
}

void runner_begin(Runner *runner) {
    if (!runner->begun) {
        runner->begun = true;
        tell(runner, &runner->opening);
    }
}

void runner_step(Runner *runner) {
    runner_begin(runner);
    if (!runner_over(runner)) {
        take(runner, runner->source.next(runner->source.context, &runner->run));
    }
}

void runner_finish(Runner *runner) {
    while (!runner_over(runner)) {
        runner_step(runner);
    }
}

void runner_advance(Runner *runner, int64_t nanoseconds) {
    const int64_t most = CATCH_UP_NANOSECONDS_MAX;
    if (nanoseconds > 0) {
        runner->owed += (nanoseconds < most ? nanoseconds : most) * TICK_RATE;
    }
    for (; runner->owed >= BILLION; runner->owed -= BILLION) {
        runner_step(runner);
    }
}

void runner_leave(Runner *runner) {
    if (runner->begun) {
        take(runner, ACTION_LEAVE);
    }
}

float runner_tick_fraction(const Runner *runner) {
    return (float)runner->owed / (float)BILLION;
}
