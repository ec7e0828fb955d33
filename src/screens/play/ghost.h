// A replay that is run unseen, in step with another run. It must not move once it has been opened.
#pragma once

#include "playthrough/playback.h"

// A zeroed Ghost has no replay.
typedef struct {
    Replay *replay; // borrowed
    Playback playback;
    Runner runner;
} Ghost;

// `listener` may be zeroed.
void ghost_start(Ghost *ghost, Replay *replay, Listener listener);

// Steps it until it is at that tick or over. It never goes back.
void ghost_catch_up(Ghost *ghost, int tick);
