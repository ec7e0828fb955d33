// A run that is being shown: its runner, joined up to the scene, the view and the sound. It must
// not move once it has been prepared.
#pragma once

#include "runner/sources.h"
#include "screens/app.h"
#include "view/run_view.h"

typedef struct {
    App *app;
    Runner runner;
    RunView view;
    Presses presses;
    Bot bot;
    Zone heard_zone;
} Shift;

// With no bot, the run takes its calls from `presses`.
void shift_prepare(Shift *shift, App *app, const RunSetup *setup, const BotStyle *bot, Phrase name);

// ACTION_NONE unless the input is a call.
Action shift_call_of(const Input *input);

// Moves the view on. The run itself moves with runner_advance.
void shift_update(Shift *shift, float seconds);

Queue shift_queue(const Shift *shift);
void shift_draw(const Shift *shift, Showing showing);
