// Lets a thread start and stop parts of SDL while the main one goes on drawing. Polling for events
// reaches into each part, so it must not happen meanwhile.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// As SDL_InitSubSystem, but true on success, and SDL_QuitSubSystem.
bool subsystems_start(Uint32 flags);
void subsystems_stop(Uint32 flags);

// As SDL_PumpEvents.
void subsystems_pump(void);

// As SDL_PollEvent. It never waits: during a start or a stop, events keep until a later call.
bool subsystems_poll(SDL_Event *event);
