// Short ways to record runs and open them again. Anything that goes wrong fails the test.
#pragma once

#include "shipped.h"

typedef struct {
    Bytes file;
    Bytes log; // the event log's text
    RunState final;
} Recording;

// The run is left if it is still going at `last_tick`.
Recording record(const RunSetup *setup, InputSource source, int last_tick);
Recording record_bot(const RunSetup *setup, const char *bot, int last_tick);
void recording_free(Recording *recording);

// Of the playthrough as the runner now has it, which it then breaks off.
void recording_finish(Recording *recording, Runner *runner);

// What playing it back writes. The caller frees it.
Bytes log_of(const Replay *replay);

Listener log_listener(Bytes *log);

// The caller frees the replay.
Replay *decode(const Bytes *file);
