// Where a run's actions come from. Each source borrows the thing that it is made from.
#pragma once

#include "playthrough/bot.h"
#include "playthrough/runner.h"

enum { PRESSES_MAX = 8 };

// A player's presses since the last tick. They reach the run in order, one a tick.
typedef struct {
    int count;
    Action items[PRESSES_MAX];
} Presses;

void presses_add(Presses *presses, Action action);

InputSource source_from_presses(Presses *presses);
InputSource source_from_bot(Bot *bot);
