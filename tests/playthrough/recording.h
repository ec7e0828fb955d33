// Short ways to record runs and open them again. Anything that goes wrong fails the test.
#pragma once

#include "playthrough/replay.h"
#include "playthrough/runner.h"

typedef struct {
    Bytes file;
    Bytes log; // the event log's text
    RunState final;
} Recording;

// The run is left if it is still going at `last_tick`.
Recording record(const RunSetup *setup, InputSource source, int last_tick);
Recording record_bot(const RunSetup *setup, const char *bot, int last_tick);
void recording_free(Recording *recording);

Listener log_listener(Bytes *log);

// The caller frees the replay.
Replay *decode(const Bytes *file);
