// The room: all-pass diffusers into eight delay lines that feed one another. Starts zeroed.
#pragma once

#include "bus.h"
#include "delay.h"
#include "filter.h"

enum { REVERB_LINES = 8, REVERB_FRAMES = 4096, DIFFUSERS = 4, DIFFUSER_FRAMES = 1024 };

typedef struct {
    Filter rumble;
    float diffusers[DIFFUSERS][DELAY_ROOM(DIFFUSER_FRAMES)];
    float lines[REVERB_LINES][DELAY_ROOM(REVERB_FRAMES)];
    float damped[REVERB_LINES];
    unsigned cursor;
} Reverb;

// Adds the reverb of the bus's send to its left and right.
void reverb_render(Reverb *reverb, Bus *bus);
