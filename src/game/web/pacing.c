// The browser calls for each frame, and for none while the page is hidden.
#include "pacing.h"

#include "platform/clock.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>
#include <stdlib.h>

// The processor draws every pixel, so density is followed only this far.
enum { SHARP_HEIGHT_MAX = 1080 };

static void fit_the_page(const Window *window) {
    double width = 1;
    double height = 1;
    emscripten_get_element_css_size("#canvas", &width, &height);
    const double density = fmin(emscripten_get_device_pixel_ratio(), SHARP_HEIGHT_MAX / height);
    const WindowSize wanted = {int_max((int)(width * density), WINDOW_WIDTH_MIN),
                               int_max((int)(height * density), WINDOW_HEIGHT_MIN)};
    if (!window_size_equal(wanted, window_state(window).size)) {
        SDL_SetWindowSize(window->handle, wanted.width, wanted.height);
    }
}

static bool run_frame(Game *game, Error *error) {
    fit_the_page(&game->window);
    FrameTimes times = {.begun = clock_now()};
    if (!game_frame(game, times.begun, error)) {
        return false;
    }
    times.drawn = clock_now();
    SDL_RenderPresent(game->window.renderer);
    times.shown = clock_now();
    frame_meter_note(&game->meter, times);
    frame_log_write(&game->frame_log, &game->app, times);
    return true;
}

static void take_turn(void *context) {
    Game *game = context;
    Error error;
    const bool fine = run_frame(game, &error);
    if (fine && app_running(&game->app)) {
        return;
    }
    if (!fine) {
        fprintf(stderr, "velvet-paws: %s\n", error.text);
    }
    emscripten_cancel_main_loop();
    emscripten_force_exit(game_close(game, &error) && fine ? EXIT_SUCCESS : EXIT_FAILURE);
}

// It never returns: the last turn closes the game.
bool pacing_run(Game *game, Error *error) {
    emscripten_set_main_loop_arg(take_turn, game, 0, true);
    return error_set(error, "the browser gives no frames");
}
