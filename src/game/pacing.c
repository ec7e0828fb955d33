#include "pacing.h"

#include "platform/clock.h"

#include <signal.h>
#include <unistd.h>

#ifdef SIGHUP
// SDL turns SIGTERM into a request to quit, which saves the run.
static void quit_on_hang_up(int signal_number) {
    (void)signal_number;
    kill(getpid(), SIGTERM);
}

static void survive_a_closed_terminal(void) {
    if (signal(SIGHUP, quit_on_hang_up) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN); // as nohup asked
    }
}
#else
static void survive_a_closed_terminal(void) {
}
#endif

bool pacing_run(Game *game, Problem *problem) {
    survive_a_closed_terminal();
    int64_t due = clock_now();
    while (app_running(&game->app)) {
        if (!game_frame(game, clock_now(), problem)) {
            return false;
        }
        if (window_hidden(&game->window)) {
            SDL_WaitEventTimeout(NULL, 200);
        } else {
            const int cap = game->preferences.settings.display.frame_cap;
            due = clock_next_frame(due, clock_now(), window_frame_rate(&game->window, cap));
            clock_sleep_until(due);
        }
    }
    return true;
}
