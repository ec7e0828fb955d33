#include "placement.h"

#include "platform/subsystems.h"

#include <string.h>

// Wayland neither takes a place nor tells one.
static bool desktop_has_places(void) {
    return strcmp(SDL_GetCurrentVideoDriver(), "wayland") != 0;
}

static WindowSize size_of_display(int index) {
    SDL_Rect bounds = {0, 0, WINDOW_SIDE_MAX, WINDOW_SIDE_MAX};
    SDL_GetDisplayBounds(index, &bounds);
    return (WindowSize){bounds.w, bounds.h};
}

// The one that shows the most of it, or -1.
static int display_showing(SDL_Rect area) {
    int best = -1;
    int most = 0;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        SDL_Rect bounds;
        SDL_Rect shown;
        if (SDL_GetDisplayBounds(i, &bounds) == 0 && SDL_IntersectRect(&area, &bounds, &shown) &&
            shown.w * shown.h > most) {
            best = i;
            most = shown.w * shown.h;
        }
    }
    return best;
}

SDL_Rect placement_of(const DisplaySettings *wanted, int usual_display) {
    const WindowPlace place = wanted->position;
    SDL_Rect area = {place.x, place.y, wanted->window.width, wanted->window.height};
    const int home =
        window_place_is_auto(place) || !desktop_has_places() ? -1 : display_showing(area);
    const WindowSize display = size_of_display(home < 0 ? usual_display : home);
    area.w = int_min(area.w, display.width);
    area.h = int_min(area.h, display.height);
    SDL_Rect room;
    if (home < 0 || SDL_GetDisplayUsableBounds(home, &room) != 0) {
        area.x = area.y = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)usual_display);
    } else {
        area.x = int_max(room.x, int_min(area.x, room.x + room.w - area.w));
        area.y = int_max(room.y, int_min(area.y, room.y + room.h - area.h));
    }
    return area;
}

// The top of the window's contents must leave room for the bar that it is dragged by.
static int below_title_bar(const Window *window, SDL_Rect area) {
    int bar = 0;
    SDL_Rect room;
    if (SDL_WINDOWPOS_ISCENTERED((unsigned)area.y) ||
        SDL_GetDisplayUsableBounds(display_showing(area), &room) != 0) {
        return area.y;
    }
    SDL_GetWindowBordersSize(window->handle, &bar, NULL, NULL, NULL);
    return int_max(area.y, room.y + bar);
}

void window_place(const Window *window, const DisplaySettings *wanted) {
    subsystems_pump(); // SDL allows for the window's frame only once it has heard of it
    const SDL_Rect area =
        placement_of(wanted, int_max(SDL_GetWindowDisplayIndex(window->handle), 0));
    SDL_RestoreWindow(window->handle);
    SDL_SetWindowSize(window->handle, area.w, area.h);
    SDL_SetWindowPosition(window->handle, area.x, below_title_bar(window, area));
    if (wanted->maximised) {
        SDL_MaximizeWindow(window->handle);
    }
}

WindowState window_state(const Window *window) {
    const Uint32 flags = SDL_GetWindowFlags(window->handle);
    WindowState state = {.place = WINDOW_PLACE_AUTO};
    if (window_hidden(window) || (flags & SDL_WINDOW_FULLSCREEN)) {
        return state;
    }
    state.maximised = flags & SDL_WINDOW_MAXIMIZED;
    SDL_GetWindowSize(window->handle, &state.size.width, &state.size.height);
    if (desktop_has_places()) {
        SDL_GetWindowPosition(window->handle, &state.place.x, &state.place.y);
    }
    return state;
}

WindowSize window_display_size(const Window *window) {
    return size_of_display(SDL_GetWindowDisplayIndex(window->handle));
}
