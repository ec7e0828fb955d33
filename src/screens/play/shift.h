// A run that is being shown: its runner, joined up to the scene, the view and the sound. It must
// not move once it has been prepared.
#pragma once

#include "playthrough/sources.h"
#include "screens/app.h"
#include "view/run_view.h"

typedef struct {
    App *app;
    Runner runner;
    RunView view;
    bool by_hand;
    Presses presses;
    Bot bot;
    Zone heard_zone;
    int seconds_left; // on the run's clock
    bool silent;      // events make no sound
} Shift;

// The two sources that a shift keeps itself. The player's takes its calls from `presses`.
InputSource shift_player(Shift *shift);
InputSource shift_bot(Shift *shift, const BotStyle *style, uint64_t seed);

// The shift was zeroed before its source was made.
void shift_prepare(Shift *shift, App *app, const RunSetup *setup, InputSource source, Phrase name);

// Runs it again from the start, unheard, as far as that tick. `source` is at its start too.
void shift_seek(Shift *shift, InputSource source, int tick);

// ACTION_NONE for an input that means nothing to a run.
Action shift_action_of(const Shift *shift, const Input *input);

// Moves the view on. The run itself moves with runner_advance.
void shift_update(Shift *shift, float seconds);

Queue shift_queue(const Shift *shift);
void shift_draw(const Shift *shift, Showing showing);
