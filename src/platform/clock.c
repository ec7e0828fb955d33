#include "platform/clock.h"

#include <SDL.h>
#include <time.h>

int64_t clock_now(void) {
    const uint64_t count = SDL_GetPerformanceCounter();
    const uint64_t rate = SDL_GetPerformanceFrequency();
    return (int64_t)(count / rate * SECOND + count % rate * SECOND / rate);
}

void clock_sleep_until(int64_t moment) {
    const int64_t left = moment - clock_now();
    if (left > 0) {
#ifdef __unix__
        nanosleep(&(struct timespec){left / SECOND, left % SECOND}, NULL);
#else
        SDL_Delay((Uint32)(left / MILLISECOND));
#endif
    }
}
