// Real time, and the limiter that spaces frames out. Vsync can be missing or lie, so the limiter
// is always on.
#pragma once

#include <stdint.h>

enum { MILLISECOND = 1000000, SECOND = 1000000000 }; // in nanoseconds

// Nanoseconds since some fixed moment.
int64_t clock_now(void);

// When the frame after one that was `due` should begin. Frames keep to a grid, so that rounding
// never adds up, but lost frames are not made up for.
int64_t clock_next_frame(int64_t due, int64_t now, int frames_a_second);

void clock_sleep_until(int64_t moment);
