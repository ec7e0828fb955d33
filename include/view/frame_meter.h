// The overlay of frame times: a bar for each recent frame, and a line of figures.
#pragma once

#include "platform/pacer.h"
#include "view/text.h"

enum { METERED_FRAMES = 120 };

typedef struct {
    bool shown;
    int64_t count;
    int64_t last_shown;
    float intervals[METERED_FRAMES]; // milliseconds
    float works[METERED_FRAMES];     // likewise
    Phrase figures;
} FrameMeter;

void frame_meter_note(FrameMeter *meter, FrameTimes frame);
void frame_meter_draw(const FrameMeter *meter, Canvas *canvas);
