#include "pacing.h"

#include "base/system.h"
#include "platform/clock.h"

// Waiting for events instead would poll every millisecond whenever a pad is plugged in.
enum { HIDDEN_NAP = 100 * MILLISECOND, DOZING_FRAME_RATE = 10 };

static void wait_for_frame(Game *game, Pacer *pacer) {
    clock_sleep_until(pacer_soonest_beginning(pacer));
    if (game_take_inputs(game, pacer->soonest)) {
        pacer_hurry(pacer, clock_now());
    }
    clock_sleep_until(pacer_beginning(pacer));
}

static bool run_frame(Game *game, Pacer *pacer, Error *error) {
    const Window *window = &game->window;
    wait_for_frame(game, pacer);
    FrameTimes times = {.begun = clock_now()};
    // The frame shows the game as it will be when it is seen.
    if (!game_frame(game, times.begun > pacer->due ? times.begun : pacer->due, error)) {
        return false;
    }
    if (window_hidden(window)) {
        pacer->due = pacer->soonest = times.begun + HIDDEN_NAP;
        return true;
    }
    const int cap = game->preferences.settings.display.frame_cap;
    const bool vsync = window_has_vsync(window, cap);
    times.drawn = clock_now();
    if (!vsync) {
        clock_sleep_until(pacer->due);
    }
    window_present(window);
    times.shown = clock_now();
    const bool dozes = ui_dozes(&game->app.ui);
    pacer_advance(pacer, times, dozes ? DOZING_FRAME_RATE : window_frame_rate(window, cap),
                  vsync && !dozes);
    frame_meter_note(&game->meter, times);
    frame_log_write(&game->frame_log, &game->app, times);
    return true;
}

bool pacing_run(Game *game, Error *error) {
    system_catch_hang_up(); // SDL turns SIGTERM into a request to quit, which saves the run
    const int64_t now = clock_now();
    Pacer pacer = {.due = now, .soonest = now};
    while (app_running(&game->app)) {
        if (!run_frame(game, &pacer, error)) {
            return false;
        }
    }
    return true;
}
