// A queue that the linker puts in place of SDL's. sdl2-compat's cannot be given text, a dropped
// file or whole notches of the wheel, although it delivers the real ones.
#include "base/common.h"
#include "check.h"

#include <SDL.h>

int queue_push(SDL_Event *event) __asm__("__wrap_SDL_PushEvent");
int queue_poll(SDL_Event *event) __asm__("__wrap_SDL_PollEvent");
int queue_peep(SDL_Event *event, int most, SDL_eventaction action, Uint32 first_type,
               Uint32 last_type) __asm__("__wrap_SDL_PeepEvents");

static SDL_Event events[8];
static int count;

int queue_push(SDL_Event *event) {
    assert_true(count < COUNT_OF(events));
    events[count++] = *event;
    return 1;
}

int queue_peep(SDL_Event *event, int most, SDL_eventaction action, Uint32 first_type,
               Uint32 last_type) {
    assert_int_equal(most, 1);
    for (int i = 0; i < count; i++) {
        if (events[i].type >= first_type && events[i].type <= last_type) {
            *event = events[i];
            if (action == SDL_GETEVENT) {
                count--;
                memmove(events + i, events + i + 1, (size_t)(count - i) * sizeof *events);
            }
            return 1;
        }
    }
    return 0;
}

int queue_poll(SDL_Event *event) {
    return queue_peep(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
}
