// Makes a replay by listening to a run.
#pragma once

#include "playthrough/replay.h"
#include "playthrough/runner.h"

// Zeroed, it is ready. Each run that starts replaces the one before.
typedef struct {
    Replay replay; // its setup borrows what the run's does
    int capacity;  // moves
    bool ended;
    bool failed; // memory ran out
} Recorder;

// It must be listening before the run begins.
Listener recorder_listener(Recorder *recorder);

// The replay file's bytes, once the run has ended; on success the caller frees them. `bot` is NULL
// when a person played.
bool recorder_finish(const Recorder *recorder, const char *bot, bool assisted, Bytes *bytes,
                     Error *error);

// Leaves it zeroed.
void recorder_free(Recorder *recorder);
