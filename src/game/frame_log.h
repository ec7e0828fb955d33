// For the benchmark: a line for each frame, in the file that VELVET_PAWS_FRAMES names, if any.
#pragma once

#include "platform/pacer.h"
#include "screens/app.h"

#define FRAME_LOG_VARIABLE "VELVET_PAWS_FRAMES"

// It must not move once it has been opened.
typedef struct {
    FILE *file;
    int calls; // judged since the launch
} FrameLog;

bool frame_log_open(FrameLog *log, App *app, Error *error);
void frame_log_close(FrameLog *log);
void frame_log_write(FrameLog *log, const App *app, FrameTimes times);
