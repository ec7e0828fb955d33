// A progress bar on standard error. It appears only on a terminal, and only once the work has
// proved long, so that scripts and quick jobs never see it.
#pragma once

#include "base/common.h"

typedef struct {
    int steps;
    int done;
    bool on_terminal;
    bool drawn;
    int64_t started_ms;
    int64_t next_drawing_ms;
} Progress;

Progress progress_start(int steps);
void progress_step(Progress *progress);

// Wipes the bar.
void progress_end(const Progress *progress);
