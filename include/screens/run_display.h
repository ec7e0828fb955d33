// A playthrough that is being shown: its runner, joined up to the scene, the view and the sound. It
// must not move once it has been attached.
#pragma once

#include "screens/ui.h"
#include "view/run_view.h"

typedef struct {
    Runner runner;
    Ui *ui;
    const Tour *tour;
    Phrase name;
    bool by_hand;
    RunView view;
    Zone heard_zone;
    int seconds_left; // on the run's clock
    bool silent;      // events make no sound
} RunDisplay;

// For a runner that has been started. It shows the round as that now stands.
void run_display_attach(RunDisplay *display, Ui *ui, const Tour *tour, Phrase name, bool by_hand);

// As runner_next_round, and shows it.
bool run_display_next_round(RunDisplay *display);

// As runner_choose, and shows any round that it deals.
bool run_display_choose(RunDisplay *display, Choice choice);

// For a replay: runs it again from the start, unheard, as far as that tick.
void run_display_seek(RunDisplay *display, int tick);

// ACTION_NONE for an input that means nothing to a run.
Action run_display_action_of(const RunDisplay *display, const Input *input);

// Moves the view on, and sounds what it shows. The run itself moves with runner_advance.
void run_display_update(RunDisplay *display, float seconds);

Queue run_display_queue(const RunDisplay *display);
void run_display_draw(const RunDisplay *display, Showing showing);

static inline const Run *run_display_run(const RunDisplay *display) {
    return runner_run(&display->runner);
}
