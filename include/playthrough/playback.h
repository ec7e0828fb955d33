// Plays a replay back, and checks that it gives the run that it claims.
#pragma once

#include "playthrough/replay.h"
#include "playthrough/runner.h"

typedef struct {
    const Replay *replay; // borrowed
    int next;             // the move that comes next
} Playback;

// For a run of `replay->setup`. It starts from the first move each time that it is called, so to
// seek, prepare the runner again and step it. The run never outlasts the replay: one that is still
// going at the last tick is left there.
InputSource source_from_replay(Playback *playback, const Replay *replay);

// Re-runs the replay, and succeeds only if every move, every check and the score come out as
// recorded. `listener` hears the run only if so. It and `final` may be NULL.
bool replay_verify(const Replay *replay, const Listener *listener, RunState *final, Error *error);
