#include "game.h"

#include "base/player_folders.h"
#include "platform/clock.h"
#include "playthrough/playback.h"
#include "save/replay_file.h"

#include <time.h>

static bool set_icon(const Window *window, const char *asset_folder, Error *error) {
    SDL_Surface *icon = picture_window_icon(asset_folder, error);
    const bool drawn = icon != NULL;
    if (drawn) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    }
    return drawn;
}

static bool open_sound(Game *game, const char *asset_folder, Error *error) {
    game->sound = sound_open(asset_folder, error);
    if (game->sound && sound_silence_reason(game->sound)) {
        fprintf(stderr, "velvet-paws: playing without sound: %s\n",
                sound_silence_reason(game->sound));
    }
    return game->sound != NULL;
}

// Before the window opens, so that a bad file costs no flash of one.
static bool read_replay(Game *game, const Options *options, Error *error) {
    if (options->task != TASK_REPLAY) {
        return true;
    }
    game->replay = replay_file_read(options->replay, error);
    return game->replay && (replay_verify(game->replay, NULL, NULL, error) ||
                            error_locate(error, options->replay, 0));
}

// The settings folder's come last, and so win.
static void add_pad_mappings(Game *game) {
    const Path folders[] = {folder_for_data(), folder_for_settings()};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Path path;
        Error error;
        if (folders[i].text[0] != '\0' &&
            path_join(&path, folders[i].text, PAD_MAPPINGS_FILE_NAME, &error) &&
            !controls_add_mappings(game->controls, path.text, &error)) {
            fprintf(stderr, "velvet-paws: %s\n", error.text);
            app_tell(&game->app, phrase("%s", error.text));
        }
    }
}

static bool begin_drawing(Game *game, Error *error) {
    return canvas_begin(&game->canvas, game->window.renderer, window_surface(&game->window), error);
}

static bool open_all(Game *game, const Options *options, const GameData *data,
                     const char *asset_folder, Error *error) {
    const Settings *settings = &game->preferences.settings;
    // The first canvas_begin sets the art worker going, while the rest is opened.
    if (!preferences_open(&game->preferences, options, error) ||
        !awards_load(&game->awards, asset_folder, error) ||
        !canvas_open(&game->canvas, asset_folder, &data->catalogue, settings, error) ||
        !window_open(&game->window, &settings->display, error) || !begin_drawing(game, error) ||
        !set_icon(&game->window, asset_folder, error) ||
        (options->log && !event_log_open(&game->log, options->log, error)) ||
        !open_sound(game, asset_folder, error)) {
        return false;
    }
    game->controls = controls_open(&settings->controls);
    return (game->controls || error_set(error, "out of memory")) &&
           ledger_open(&game->ledger, folder_for_data().text, &game->log, error);
}

static bool show_first_screen(Game *game, const Options *options, Plan plan, Error *error) {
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
    Screen *screen = replay_screen(app, game->replay, true, error);
    game->replay = NULL;
    stack_push(&app->stack, screen);
    stack_settle(&app->stack, app);
    return screen || error_locate(error, options->replay, 0);
}

// Two copies that start in the same second must still deal different cats.
static Rng unrepeatable_rng(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return rng_seeded((uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec, STREAM_EFFECTS);
}

bool game_open(Game *game, const Options *options, const GameData *data, const char *asset_folder,
               Plan plan, Error *error) {
    *game = (Game){0};
    SDL_SetHint(SDL_HINT_APP_NAME, "Velvet Paws"); // for the system's mixer and its screensaver
    if (!read_replay(game, options, error) || !open_all(game, options, data, asset_folder, error)) {
        return false;
    }
    game->app = (App){data,
                      &game->canvas,
                      game->sound,
                      &game->ledger,
                      asset_folder,
                      &game->preferences.settings,
                      .rng = unrepeatable_rng(),
                      .unix_time = time(NULL)};
    app_start(&game->app, &game->awards);
    if (sound_silence_reason(game->sound) && options->task == TASK_TITLE) {
        app_tell(&game->app, phrase("No sound device was found, so the club is silent tonight."));
    }
    add_pad_mappings(game);
    return frame_log_open(&game->frame_log, &game->app, error) &&
           show_first_screen(game, options, plan, error);
}

bool game_close(Game *game, Error *error) {
    app_finish(&game->app);
    frame_log_close(&game->frame_log);
    ledger_close(&game->ledger);
    preferences_close(&game->preferences);
    replay_free(game->replay);
    sound_close(game->sound);
    controls_close(game->controls);
    canvas_close(&game->canvas);
    window_close(&game->window);
    SDL_Quit();
    return event_log_close(&game->log, error);
}

bool game_take_inputs(Game *game, int64_t now) {
    bool pressed = false;
    const Screen *top = stack_top(&game->app.stack);
    controls_set_typing(game->controls, top && top->kind->takes_letters);
    Input input;
    while (controls_next(game->controls, now, &input)) {
        pressed |= input.kind == INPUT_CLICK || (input.kind == INPUT_PRESS && !input.repeat);
        game->canvas.device = controls_device(game->controls);
        input.pointer = canvas_point_at(&game->canvas, window_pixel(&game->window, input.pointer));
        if (input.kind == INPUT_POINT || (input.kind == INPUT_PRESS && input.control != UNBOUND)) {
            SDL_ShowCursor(input.kind == INPUT_POINT);
        }
        if (input.kind == INPUT_STRAY && input.hardware == HARDWARE_KEYBOARD &&
            input.control == SDL_SCANCODE_F3 && !input.repeat) {
            game->meter.shown = !game->meter.shown;
        }
        if (input.kind == INPUT_TEXTURES_LOST) {
            canvas_refresh(&game->canvas);
        } else {
            app_take(&game->app, &input);
        }
    }
    return pressed;
}

bool game_frame(Game *game, int64_t now, Error *error) {
    App *app = &game->app;
    app->unix_time = time(NULL);
    game_take_inputs(game, now);
    preferences_follow(&game->preferences, &game->window, app, now);
    window_hold_off_screensaver(stack_shows_play(&app->stack) && !window_hidden(&game->window));
    sound_set_muted(game->sound,
                    !window_has_focus(&game->window) && !app->settings->audio.in_background);
    sound_set_asleep(game->sound, window_hidden(&game->window));
    if (window_hidden(&game->window)) {
        ledger_update(&game->ledger);
        game->last_frame = 0;
        return true;
    }
    app_update(app, game->last_frame > 0 ? now - game->last_frame : 0);
    game->last_frame = now;
    controls_rumble(game->controls, app->rumble);
    app->rumble = RUMBLE_NONE;
    if (!begin_drawing(game, error)) {
        return false;
    }
    app_draw(app);
    frame_meter_draw(&game->meter, &game->canvas);
    canvas_end(&game->canvas);
    SDL_RenderFlush(game->window.renderer);
    return true;
}
