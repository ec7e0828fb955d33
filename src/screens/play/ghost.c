#include "ghost.h"

void ghost_start(Ghost *ghost, Replay *replay, Listener listener) {
    ghost->replay = replay;
    runner_prepare(&ghost->runner, &replay->setup, source_from_replay(&ghost->playback, replay));
    if (listener.hear) {
        runner_listen(&ghost->runner, listener);
    }
    runner_begin(&ghost->runner);
}

void ghost_catch_up(Ghost *ghost, int tick) {
    while (ghost->replay && !runner_over(&ghost->runner) && ghost->runner.run.state.tick < tick) {
        runner_step(&ghost->runner);
    }
}
