// An echo that bounces from left to right every three steps, duller each time. Starts zeroed.
#pragma once

#include "bus.h"
#include "delay.h"

enum { ECHO_FRAMES = 32768 }; // three steps at 66 beats a minute

typedef struct {
    float left[DELAY_ROOM(ECHO_FRAMES)];
    float right[DELAY_ROOM(ECHO_FRAMES)];
    float damped;
    unsigned delay; // frames, as the last block ended
    unsigned cursor;
} Echo;

// Adds the echoes of the bus's send to its left and right.
void echo_render(Echo *echo, int tempo, Bus *bus);
