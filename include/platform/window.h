// The game's one window, with the renderer that costs least on this machine.
#pragma once

#include "save/settings.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
} Window;

// Starts SDL's video. The size is cut down to the display's, and the place is brought on to a
// display. It is not yet maximised: on Wayland, doing that before the first frame can cost the
// connection. Close the window even on failure.
bool window_open(Window *window, const DisplaySettings *wanted, Error *error);
void window_close(Window *window);

// Makes the changes between the two, but for the renderer, which stays until the next launch.
// Leaving full screen puts the window wherever the desktop sees fit.
void window_change(const Window *window, const DisplaySettings *from, const DisplaySettings *to);

// Gives a window that is not full screen its size, place and maximised state.
void window_place(const Window *window, const DisplaySettings *wanted);

static inline bool window_size_equal(WindowSize one, WindowSize other) {
    return one.width == other.width && one.height == other.height;
}

typedef struct {
    WindowSize size;   // zeros while it is full screen or hidden
    WindowPlace place; // auto where the desktop does not tell
    bool maximised;
} WindowState;

WindowState window_state(const Window *window);
WindowSize window_display_size(const Window *window);

bool window_hidden(const Window *window);
bool window_has_focus(const Window *window);

// At first it is not held off. Call it as often as you like.
void window_hold_off_screensaver(bool hold);

// The cap, or with FRAME_CAP_AUTO as many frames a second as are worth drawing.
int window_frame_rate(const Window *window, int cap);

// What the processor paints on. It gives NULL if a graphics card draws instead.
bool window_surface(const Window *window, SDL_Surface **surface, Error *error);

void window_present(const Window *window);

// Whether presenting may wait for the display.
bool window_has_vsync(const Window *window, int cap);

// From the pointer's coordinates to the renderer's, which differ on a high-density display.
SDL_FPoint window_pixel(const Window *window, SDL_FPoint pointer);

// Tells an input method which pixels to put its own window beside.
void window_type_at(const Window *window, SDL_Rect pixels);
