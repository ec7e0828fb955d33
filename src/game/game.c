#include "game.h"

#include "formats/ini_text.h"
#include "platform/clock.h"
#include "platform/controls.h"
#include "platform/folders.h"
#include "runner/playback.h"
#include "store/replay_file.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    Replay *replay; // until its screen takes it
    Settings settings;
    Awards awards;
    Canvas canvas;
    Window window;
    Controls *controls;
    Sound *sound;
    EventLog log;
    Ledger ledger;
    App app;
} Game;

static bool set_icon(const Window *window, const char *asset_folder, Problem *problem) {
    SDL_Surface *icon = picture_window_icon(asset_folder, problem);
    const bool drawn = icon != NULL;
    if (drawn) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    }
    return drawn;
}

static bool open_sound(Game *game, const char *asset_folder, Problem *problem) {
    game->sound = sound_open(asset_folder, problem);
    if (game->sound && sound_silence_reason(game->sound)) {
        fprintf(stderr, "velvet-paws: playing without sound: %s\n",
                sound_silence_reason(game->sound));
    }
    return game->sound != NULL;
}

// Before the window opens, so that a bad file costs no flash of one.
static bool read_replay(Game *game, const Options *options, Problem *problem) {
    if (options->task != TASK_REPLAY) {
        return true;
    }
    game->replay = replay_file_read(options->replay, problem);
    return game->replay && (replay_verify(game->replay, NULL, NULL, problem) ||
                            problem_locate(problem, options->replay, 0));
}

static bool open_all(Game *game, const Options *options, const GameData *data,
                     const char *asset_folder, Problem *problem) {
    // The first canvas_begin sets the art worker going, while the rest is opened.
    if (!awards_load(&game->awards, asset_folder, problem) ||
        !canvas_open(&game->canvas, asset_folder, &data->catalogue, &game->settings, problem) ||
        !window_open(&game->window, window_shape(options->window, &game->settings), problem) ||
        !canvas_begin(&game->canvas, game->window.renderer, problem) ||
        !set_icon(&game->window, asset_folder, problem) ||
        (options->log && !event_log_open(&game->log, options->log, problem)) ||
        !open_sound(game, asset_folder, problem)) {
        return false;
    }
    game->controls = controls_open(&game->settings.controls);
    return (game->controls || problem_set(problem, "out of memory")) &&
           ledger_open(&game->ledger, folder_for_data().text, &game->log, problem);
}

static bool close_all(Game *game, Problem *problem) {
    ledger_close(&game->ledger);
    replay_free(game->replay);
    if (game->sound) {
        sound_close(game->sound);
    }
    controls_close(game->controls);
    canvas_close(&game->canvas);
    window_close(&game->window);
    SDL_Quit();
    return event_log_close(&game->log, problem);
}

static void take_inputs(Game *game, int64_t now) {
    Input input;
    while (controls_next(game->controls, now, &input)) {
        game->canvas.device = controls_device(game->controls);
        input.pointer = canvas_point_at(&game->canvas, window_pixel(&game->window, input.pointer));
        if (input.kind == INPUT_PRESS || input.kind == INPUT_POINT) {
            SDL_ShowCursor(input.kind == INPUT_POINT);
        }
        if (input.kind == INPUT_FULLSCREEN) {
            window_toggle_fullscreen(&game->window);
        } else if (input.kind == INPUT_TEXTURES_LOST) {
            canvas_refresh(&game->canvas);
        } else {
            app_take(&game->app, &input);
        }
    }
}

static bool run_frames(Game *game, Problem *problem) {
    int64_t previous = clock_now();
    int64_t due = previous;
    while (app_running(&game->app)) {
        const int64_t now = clock_now();
        game->app.unix_time = time(NULL);
        take_inputs(game, now);
        if (window_hidden(&game->window)) {
            ledger_update(&game->ledger);
            SDL_WaitEventTimeout(NULL, 200);
            previous = clock_now();
            continue;
        }
        app_update(&game->app, now - previous);
        previous = now;
        if (!canvas_begin(&game->canvas, game->window.renderer, problem)) {
            return false;
        }
        app_draw(&game->app);
        SDL_RenderPresent(game->window.renderer);
        due = clock_next_frame(due, clock_now(), window_frame_rate(&game->window));
        clock_sleep_until(due);
    }
    return true;
}

static bool show_first_screen(Game *game, const Options *options, Plan plan, Problem *problem) {
    App *app = &game->app;
    if (plan.mode == MODE_MARATHON && !plan.bot && !plan.seeded) {
        plan = marathon_plan(app, plan.difficulty);
    }
    stack_restart(&app->stack,
                  options->task == TASK_RUN ? play_screen(app, plan) : title_screen(app));
    stack_settle(&app->stack, app);
    if (!game->replay) {
        return true;
    }
    Screen *screen = replay_screen(app, game->replay, true, problem);
    game->replay = NULL;
    stack_push(&app->stack, screen);
    stack_settle(&app->stack, app);
    return screen || problem_locate(problem, options->replay, 0);
}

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

// Two copies that start in the same second must still deal different cats.
static Rng unrepeatable_rng(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return rng_seeded((uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec, STREAM_EFFECTS);
}

bool game_play(const Options *options, const GameData *data, const char *asset_folder, Plan plan,
               Problem *problem) {
    Game game = {.settings = settings_default()};
    bool played = read_replay(&game, options, problem) &&
                  open_all(&game, options, data, asset_folder, problem);
    if (played) {
        App *app = &game.app;
        *app = (App){data,
                     &game.canvas,
                     game.sound,
                     &game.ledger,
                     asset_folder,
                     &game.settings,
                     .rng = unrepeatable_rng(),
                     .unix_time = time(NULL)};
        app_start(app, &game.awards);
        survive_a_closed_terminal();
        played = show_first_screen(&game, options, plan, problem) && run_frames(&game, problem);
        app_finish(app);
    }
    Problem later_problem;
    return close_all(&game, played ? problem : &later_problem) && played;
}
