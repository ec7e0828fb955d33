// A canvas that fills the page. It has no size or place of its own, and the processor draws it.
#include "platform/window.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>
#include <stdlib.h>

// The processor draws every pixel, so density is followed only this far.
enum { SHARP_HEIGHT_MAX = 1080, FRAME_RATE = 60 };

// clang-format off
EM_JS(void, page_set_full_screen, (int wanted), { Module.setFullScreen(wanted); })
EM_JS(void, page_show, (const void *rgba, int width, int height), {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, rgba, 4 * width * height);
    Module.canvas.getContext("2d").putImageData(new ImageData(bytes, width, height), 0, 0);
})
// clang-format on

// A page has one canvas. The game draws in one order of colours, and a canvas takes the other.
static SDL_Surface *drawn;
static Uint32 *shown;

static WindowSize size_of_page(void) {
    double width = 1;
    double height = 1;
    emscripten_get_element_css_size("#canvas", &width, &height);
    const double density =
        fmin(emscripten_get_device_pixel_ratio(), SHARP_HEIGHT_MAX / fmax(fmin(height, width), 1));
    return (WindowSize){int_max((int)(width * density), 1), int_max((int)(height * density), 1)};
}

bool window_open(Window *window, const DisplaySettings *wanted, Error *error) {
    const WindowSize size = size_of_page();
    (void)wanted;
    *window = (Window){0};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        window->handle = SDL_CreateWindow("Velvet Paws", 0, 0, size.width, size.height, 0);
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    }
    return window->renderer || error_set(error, "%s", SDL_GetError());
}

void window_close(Window *window) {
    SDL_FreeSurface(drawn);
    free(shown);
    drawn = NULL;
    shown = NULL;
    *window = (Window){0}; // SDL_Quit takes the rest
}

void window_change(const Window *window, const DisplaySettings *from, const DisplaySettings *to) {
    (void)window;
    if (from->fullscreen != to->fullscreen) {
        page_set_full_screen(to->fullscreen);
    }
}

void window_place(const Window *window, const DisplaySettings *wanted) {
    (void)window, (void)wanted;
}

WindowState window_state(const Window *window) {
    (void)window;
    return (WindowState){.place = WINDOW_PLACE_AUTO};
}

WindowSize window_display_size(const Window *window) {
    (void)window;
    return size_of_page();
}

bool window_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_HIDDEN;
}

// A browser tells only of changes, and so SDL misses the focus that a page starts with.
bool window_has_focus(const Window *window) {
    (void)window;
    return EM_ASM_INT(return document.hasFocus());
}

void window_hold_off_screensaver(bool hold) {
    (void)hold; // play is never long without a press
}

int window_frame_rate(const Window *window, int cap) {
    (void)window, (void)cap;
    return FRAME_RATE;
}

bool window_surface(const Window *window, SDL_Surface **surface, Error *error) {
    const WindowSize size = size_of_page();
    if (!drawn || !window_size_equal(size, (WindowSize){drawn->w, drawn->h})) {
        SDL_SetWindowSize(window->handle, size.width, size.height);
        SDL_FreeSurface(drawn);
        drawn =
            SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888);
        shown = reallocate(shown, (size_t)size.width * (size_t)size.height * sizeof *shown);
    }
    *surface = drawn;
    return drawn || error_set(error, "%s", SDL_GetError());
}

void window_present(const Window *window) {
    const Uint32 *pixels = drawn->pixels;
    (void)window;
    for (int i = 0, count = drawn->w * drawn->h; i < count; i++) {
        const Uint32 red_and_blue = pixels[i] & 0xff00ff;
        shown[i] = 0xff000000 | (pixels[i] & 0xff00) | red_and_blue << 16 | red_and_blue >> 16;
    }
    page_show(shown, drawn->w, drawn->h);
}

bool window_has_vsync(const Window *window, int cap) {
    (void)window, (void)cap;
    return true;
}

SDL_FPoint window_pixel(const Window *window, SDL_FPoint pointer) {
    (void)window;
    return pointer;
}

void window_type_at(const Window *window, SDL_Rect pixels) {
    (void)window, (void)pixels; // a canvas has no input method
}
