// The game's one window, with the renderer that costs least on this machine.
#pragma once

#include "formats/settings.h"

#include <SDL.h>

typedef struct {
    int width; // both are cut down to the display's
    int height;
    bool fullscreen;
} WindowShape;

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
} Window;

// Starts SDL's video. Close the window even on failure.
bool window_open(Window *window, WindowShape shape, Problem *problem);
void window_close(Window *window);

void window_toggle_fullscreen(const Window *window);
bool window_hidden(const Window *window);

// How many frames a second are worth drawing.
int window_frame_rate(const Window *window);

// From the pointer's coordinates to the renderer's, which differ on a high-density display.
SDL_FPoint window_pixel(const Window *window, SDL_FPoint pointer);
