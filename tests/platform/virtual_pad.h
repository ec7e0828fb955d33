// Joysticks that exist only inside SDL. A change is noticed when events are next pumped, so pump
// between a press and its release. Each attach function returns NULL on failure.
#pragma once

#include <SDL.h>

// Its buttons and axes are numbered as SDL_GameControllerButton and SDL_GameControllerAxis are.
SDL_Joystick *virtual_pad_attach(void);

#if SDL_VERSION_ATLEAST(2, 24, 0)
typedef struct {
    int heavy;
    int light;
} Motors;

// It keeps `motors` up to date, unless that is NULL.
SDL_Joystick *virtual_pad_attach_model(Uint16 vendor, Uint16 product, Motors *motors);
#endif

// One that SDL has no gamepad mapping for.
SDL_Joystick *virtual_flight_stick_attach(void);

void virtual_pad_detach(SDL_Joystick *pad);
