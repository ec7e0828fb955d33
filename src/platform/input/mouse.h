// The mouse's buttons and its wheel, which cannot be rebound, and fingers on a screen.
#pragma once

#include "platform/input.h"

// Returns false for a button that means nothing.
bool mouse_read_button(const SDL_MouseButtonEvent *button, bool makes_calls, Input *input);

typedef struct {
    int way; // 1 for up, -1 for down
    int64_t turned_at;
} Wheel;

// Every notch steers, but as a held button does, so that scrolling never works a button that has an
// arrow for its prompt. One spin of many notches gives one `command`; the rest leave it alone.
bool mouse_read_wheel(Wheel *wheel, const SDL_MouseWheelEvent *turn, int64_t now, Input *step,
                      Input *command);

// Every finger clicks, since one thumb often lands before the other has left. Returns false for a
// trackpad's, which moves the mouse instead.
bool mouse_read_finger(const SDL_TouchFingerEvent *finger, Input *input);
