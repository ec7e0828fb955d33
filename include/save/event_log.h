// The file that --log writes, flushed at each line so that it can be followed live.
#pragma once

#include "core/run.h"

#include <stdio.h>

// A zeroed EventLog writes nothing.
typedef struct {
    FILE *stream;
    const char *path;
    int code; // the errno of the first write that failed
} EventLog;

// "-" is standard output. The path is borrowed. From here on the process ignores SIGPIPE, so that a
// reader who goes away cannot end the game before the run is saved.
bool event_log_open(EventLog *log, const char *path, Error *error);

void event_log_write(EventLog *log, const Run *run, const Event *event);

// For lines that event_text made earlier.
void event_log_write_lines(EventLog *log, const char *lines, size_t size);

// A failed write never interrupts a run; it is reported here.
bool event_log_close(EventLog *log, Error *error);
