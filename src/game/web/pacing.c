// The browser calls for each frame, and for none while the page is hidden.
#include "pacing.h"

#include "platform/clock.h"

#include <emscripten.h>
#include <stdlib.h>

static Game *running;

// Both for the page to call. It gives one more turn as it is hidden, to pause and save in.
EMSCRIPTEN_KEEPALIVE void page_take_turn(void);
EMSCRIPTEN_KEEPALIVE void page_is_full_screen(bool full);

// The browser keeps Escape for leaving full screen, so that pauses as well.
void page_is_full_screen(bool full) {
    if (running) {
        running->preferences.settings.display.fullscreen = full;
    }
    if (running && !full) {
        app_take(&running->app, &(Input){.kind = INPUT_FOCUS_LOST});
    }
}

static bool run_frame(Game *game, Error *error) {
    FrameTimes times = {.begun = clock_now()};
    if (!game_frame(game, times.begun, error)) {
        return false;
    }
    times.drawn = clock_now();
    window_present(&game->window);
    times.shown = clock_now();
    frame_meter_note(&game->meter, times);
    frame_log_write(&game->frame_log, &game->app, times);
    return true;
}

void page_take_turn(void) {
    Game *game = running;
    Error error;
    const bool fine = !game || run_frame(game, &error);
    if (!game || (fine && app_running(&game->app))) {
        return;
    }
    if (!fine) {
        fprintf(stderr, "velvet-paws: %s\n", error.text);
    }
    running = NULL;
    emscripten_cancel_main_loop();
    emscripten_force_exit(game_close(game, &error) && fine ? EXIT_SUCCESS : EXIT_FAILURE);
}

// It never returns: the last turn closes the game.
bool pacing_run(Game *game, Error *error) {
    running = game;
    game->preferences.settings.display.fullscreen = false; // only a press can ask for it
    emscripten_set_main_loop(page_take_turn, 0, true);
    return error_set(error, "the browser gives no frames");
}
