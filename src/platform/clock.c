#include "platform/clock.h"

#include <SDL.h>

int64_t clock_now(void) {
    const uint64_t count = SDL_GetPerformanceCounter();
    const uint64_t rate = SDL_GetPerformanceFrequency();
    return (int64_t)(count / rate * SECOND + count % rate * SECOND / rate);
}

int64_t clock_next_frame(int64_t due, int64_t now, int frames_a_second) {
    const int64_t next = due + SECOND / frames_a_second;
    return next < now ? now : next;
}

void clock_sleep_until(int64_t moment) {
    const int64_t milliseconds = (moment - clock_now()) / MILLISECOND;
    if (milliseconds > 0) {
        SDL_Delay((Uint32)milliseconds);
    }
}
