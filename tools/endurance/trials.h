// Each prints what it found, and returns whether nothing was lost.
#pragma once

#include <stdbool.h>

// Two processes save without a pause, and one or the other is killed at a random moment.
bool trial_kills(int kills);

// Each mishap of disk.h at every `stride`th write of a save, from each state of the records.
bool trial_writes(int stride);

// How long the records take with a history of that many runs.
bool trial_times(int runs);
