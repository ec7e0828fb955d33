// Real time, for pacing frames and timing the menus. A run never sees it: a run counts ticks.
#pragma once

#include <stdint.h>

enum { MILLISECOND = 1000000, SECOND = 1000000000 }; // in nanoseconds

// Nanoseconds since some fixed moment.
int64_t clock_now(void);

void clock_sleep_until(int64_t moment);
