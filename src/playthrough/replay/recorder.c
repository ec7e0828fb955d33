#include "playthrough/recorder.h"

#include "base/words.h"

#include <stdlib.h>

// Checks are made of named values and never of a struct's bytes, so they hold on any machine, and
// in any release that adds to the rules or the state. What goes into them must never change.
static void add_to_check(Replay *replay, uint64_t value) {
    uint8_t bytes[sizeof value];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
    replay->check = bytes_crc(replay->check, bytes, sizeof bytes);
}

static void add_standing(Replay *replay, int tick, Meter meter, int64_t score) {
    add_to_check(replay, (uint64_t)tick);
    add_to_check(replay, (uint64_t)meter);
    add_to_check(replay, (uint64_t)score);
}

static bool make_room(Recorder *recorder) {
    if (!recorder->failed && recorder->replay.move_count == recorder->capacity) {
        const int capacity = int_max(2 * recorder->capacity, 1024);
        Move *moves = realloc(recorder->replay.moves, (size_t)capacity * sizeof *moves);
        if (moves) {
            recorder->replay.moves = moves;
            recorder->capacity = capacity;
        }
        recorder->failed = !moves;
    }
    return !recorder->failed;
}

static void add_move(Recorder *recorder, int tick, Action action) {
    Replay *replay = &recorder->replay;
    if (make_room(recorder)) {
        const uint32_t check = replay_move_has_check(replay->move_count) ? replay->check : 0;
        replay->moves[replay->move_count++] = (Move){tick, action, check};
    }
}

static void add_call(Recorder *recorder, int tick, const Call *call) {
    add_standing(&recorder->replay, tick, call->meter, call->score);
    add_to_check(&recorder->replay, call->cat);
    add_to_check(&recorder->replay, (uint64_t)call->verdict.worth);
    add_to_check(&recorder->replay, (uint64_t)call->combo);
    if (!call->barged) {
        add_move(recorder, tick, call->action);
    }
}

static void add_other_move(Recorder *recorder, int tick, Action action, int64_t score) {
    add_standing(&recorder->replay, tick, 0, score);
    add_move(recorder, tick, action);
}

static void add_end(Recorder *recorder, const RunState *state) {
    add_standing(&recorder->replay, state->tick, state->meter, state->score);
    recorder->replay.ticks = state->tick;
    recorder->replay.score = state->score;
    recorder->ended = true;
}

// An action that changes the run must give an event, and that event must add a move here.
static void hear(void *context, const Run *run, const Event *event) {
    Recorder *recorder = context;
    switch (event->kind) {
    case EVENT_START:
        recorder_free(recorder);
        recorder->replay.setup = run->setup;
        break;
    case EVENT_CALL:
        add_call(recorder, event->tick, &event->call);
        break;
    case EVENT_END:
        add_end(recorder, &run->state);
        break;
    case EVENT_TIP:
        if (event->tip.result == TIP_CAUGHT || event->tip.result == TIP_SWIPED) {
            add_other_move(recorder, event->tick, ACTION_CATCH, event->tip.score);
        }
        break;
    case EVENT_HAPPY_HOUR:
        if (event->turn == TURN_STARTED) {
            add_other_move(recorder, event->tick, ACTION_HAPPY_HOUR, run->state.score);
        }
        break;
    case EVENT_MOUSE:
        if (event->mouse == MOUSE_FOUND) {
            add_other_move(recorder, event->tick, ACTION_CATCH, run->state.score);
        }
        break;
    case EVENT_CHAIN_BROKEN:
    case EVENT_ENTOURAGE:
    case EVENT_QUOTA:
    case EVENT_PHASE:
    case EVENT_LIST:
    case EVENT_CAT:
        break;
    }
}

Listener recorder_listener(Recorder *recorder) {
    return (Listener){hear, recorder};
}

bool recorder_finish(const Recorder *recorder, const char *bot, bool assisted, Bytes *bytes,
                     Error *error) {
    *bytes = (Bytes){0};
    if (recorder->failed) {
        return error_set(error, "out of memory");
    }
    if (!recorder->replay.setup.catalogue || !recorder->ended) {
        return error_set(error, "the run was not recorded from its start to its end");
    }
    Replay replay = recorder->replay;
    replay.assisted = assisted;
    word_copy(word_of(bot ? bot : ""), replay.bot, sizeof replay.bot);
    return replay_encode(&replay, bytes, error);
}

void recorder_free(Recorder *recorder) {
    free(recorder->replay.moves);
    *recorder = (Recorder){0};
}
