#include "playthrough/playback.h"

#include "playthrough/recorder.h"

#include <inttypes.h>

static Action next_move(void *context, const Run *run) {
    Playback *playback = context;
    const Replay *replay = playback->replay;
    const int tick = run->state.tick;
    if (playback->next < replay->move_count && replay->moves[playback->next].tick == tick) {
        return replay->moves[playback->next++].action;
    }
    return tick < replay->ticks ? ACTION_NONE : ACTION_LEAVE;
}

InputSource source_from_replay(Playback *playback, const Replay *replay) {
    *playback = (Playback){.replay = replay};
    return (InputSource){next_move, playback};
}

static RunState play_through(const Replay *replay, Listener listener) {
    Playback playback;
    Runner runner;
    runner_prepare(&runner, &replay->setup, source_from_replay(&playback, replay));
    runner_listen(&runner, listener);
    runner_finish(&runner);
    return runner.run.state;
}

static bool refuse_at(int tick, Error *error) {
    const int seconds = tick / TICK_RATE;
    return error_set(error, "the replay is altered, or out of sync by %d:%02d (tick %d)",
                     seconds / 60, seconds % 60, tick);
}

static bool moves_match(const Move *a, const Move *b) {
    return a->tick == b->tick && a->action == b->action && a->check == b->check;
}

static bool compare(const Replay *claimed, const Replay *actual, Error *error) {
    for (int i = 0; i < claimed->move_count; i++) {
        if (i == actual->move_count || !moves_match(&claimed->moves[i], &actual->moves[i])) {
            return refuse_at(claimed->moves[i].tick, error);
        }
    }
    if (claimed->ticks != actual->ticks || claimed->check != actual->check) {
        return refuse_at(actual->ticks, error);
    }
    return claimed->score == actual->score ||
           error_set(error,
                     "the replay is altered: it claims %" PRId64 " points but scores %" PRId64,
                     claimed->score, actual->score);
}

// A true replay is one that, played and recorded again, gives itself.
bool replay_verify(const Replay *replay, const Listener *listener, RunState *final, Error *error) {
    Recorder recorder = {0};
    const RunState state = play_through(replay, recorder_listener(&recorder));
    const bool verified = recorder.failed ? error_set(error, "out of memory")
                                          : compare(replay, &recorder.replay, error);
    recorder_free(&recorder);
    if (verified && listener) {
        play_through(replay, *listener);
    }
    if (verified && final) {
        *final = state;
    }
    return verified;
}
