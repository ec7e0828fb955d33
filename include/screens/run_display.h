// A playthrough that is being shown: its runner, joined up to the scene, the view and the sound. It
// must not move once it has been attached.
#pragma once

#include "screens/ui.h"
#include "view/duel_view.h"

typedef struct {
    Runner runner;
    Ui *ui;
    const Tour *tour;
    Phrase name;
    bool by_hand;
    RunView view;
    DuelView duel; // is shown in its place, where there are two doors
    Zone heard_zone;
    int seconds_left;    // on the run's clock
    bool has_entrances;  // its owner holds the run while one lasts,
    float entrance_left; // for this many seconds more
    bool holds_cat;      // with the pointer,
    float held_from;     // since this far across
    bool silent;         // events make no sound
} RunDisplay;

// For a runner that has been started. It shows the round as that now stands.
void run_display_attach(RunDisplay *display, Ui *ui, const Tour *tour, Phrase name, bool by_hand);

// As runner_next_round, and shows it.
bool run_display_next_round(RunDisplay *display);

// As runner_choose, and shows any round that it deals.
bool run_display_choose(RunDisplay *display, Choice choice);

// For a replay: runs it again from the start, unheard, as far as that tick.
void run_display_seek(RunDisplay *display, int tick);

// What an input means to the run, if anything, and for which player.
Action run_display_action_of(RunDisplay *display, const Input *input);
int run_display_player_of(const RunDisplay *display, const Input *input);

// Moves the view on, and sounds what it shows. The run itself moves with runner_advance.
void run_display_update(RunDisplay *display, float seconds);

// All that there is.
Showing run_display_showing(const RunDisplay *display);

void run_display_draw(const RunDisplay *display, Showing showing);

static inline bool run_display_has_two_doors(const RunDisplay *display) {
    return playthrough_door_count(&display->runner.playthrough) > 1;
}

static inline const Run *run_display_run(const RunDisplay *display) {
    return runner_run(&display->runner);
}
