#include "platform/subsystems.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // one a process, as SDL is

bool subsystems_start(Uint32 flags) {
    pthread_mutex_lock(&lock);
    const bool started = SDL_InitSubSystem(flags) == 0;
    pthread_mutex_unlock(&lock);
    return started;
}

void subsystems_stop(Uint32 flags) {
    pthread_mutex_lock(&lock);
    SDL_QuitSubSystem(flags);
    pthread_mutex_unlock(&lock);
}

void subsystems_pump(void) {
    pthread_mutex_lock(&lock);
    SDL_PumpEvents();
    pthread_mutex_unlock(&lock);
}

bool subsystems_poll(SDL_Event *event) {
    if (pthread_mutex_trylock(&lock) != 0) {
        return false;
    }
    const bool found = SDL_PollEvent(event);
    pthread_mutex_unlock(&lock);
    return found;
}
