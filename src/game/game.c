#include "game.h"

#include "base/player_folders.h"
#include "platform/clock.h"
#include "platform/desktop.h"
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
    return game->replay &&
           (replay_verify(game->replay, NULL, error) || error_locate(error, options->replay, 0));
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
            ui_tell(&game->app.ui, phrase_of_message(error.text));
        }
    }
}

static bool begin_drawing(Game *game, Error *error) {
    SDL_Surface *surface = NULL;
    return window_surface(&game->window, &surface, error) &&
           canvas_begin(&game->canvas, game->window.renderer, surface, error);
}

static bool open_all(Game *game, const Options *options, const GameData *data, Error *error) {
    const char *asset_folder = data->folder.text;
    const Settings *settings = &game->preferences.settings;
    // The first canvas_begin sets the art worker going, while the rest is opened.
    if (!preferences_open(&game->preferences, options, error) ||
        !canvas_open(&game->canvas, asset_folder, &data->catalogue, settings, error) ||
        !window_open(&game->window, &settings->display, error) || !begin_drawing(game, error) ||
        !set_icon(&game->window, asset_folder, error) ||
        (options->log && !event_log_open(&game->log, options->log, error)) ||
        !open_sound(game, asset_folder, error)) {
        return false;
    }
    game->controls = controls_open(&settings->controls, &game->app.ui.sides);
    return true;
}

// For this launch only. A game to continue is anyone's, unless a profile is named.
static bool take_turn(SaveQueue *saves, const Options *options, Error *error) {
    const char *name = options->profile.text;
    if (name[0] == '\0' && options->task != TASK_CONTINUE) {
        return true;
    }
    save_queue_settle(saves);
    const Profile *known = household_find_named(&saves->household, name);
    Profile profile = {.id = known ? known->id : saves->latest_player};
    if (name[0] != '\0' && !known) {
        if (!household_make(&saves->household, name, &profile, error)) {
            return false;
        }
        save_queue_put_profile(saves, &profile);
    }
    save_queue_switch(saves, profile.id);
    save_queue_settle(saves);
    return true;
}

// Before the window opens, so that having nothing to play costs no flash of one.
static bool find_first_route(Game *game, const Options *options, const GameData *data, Plan plan,
                             Route *route, Error *error) {
    const UnfinishedGames *games = &game->saves.games;
    const bool resumes = options->task == TASK_RUN && mode_plays_every_night(plan.mode) &&
                         !plan.bot && !plan.seeded && !plan.challenge.on;
    *route = (Route){options->task == TASK_RUN ? TO_PLAY : TO_TITLE, .plan = plan};
    if (!playthrough_set_up(&(PlaythroughSetup){0}, &plan, &data->rulebook, error) ||
        !save_queue_open(&game->saves, folder_for_data().text, &data->rulebook, &game->log,
                         error) ||
        !take_turn(&game->saves, options, error)) {
        return false;
    }
    if (!resumes && options->task != TASK_CONTINUE) {
        return true;
    }
    save_queue_settle(&game->saves);
    const UnfinishedGame *latest = games->count > 0 ? &games->items[0] : NULL;
    const UnfinishedGame *found =
        resumes ? unfinished_of_mode(games, plan.mode, plan.difficulty) : latest;
    *route = found ? (Route){TO_CONTINUE, .id = found->id} : *route;
    return found || resumes ||
           error_set(
               error,
               "there is no unfinished game to continue, but for any that another copy is playing");
}

static bool show_first_screen(Game *game, const Options *options, Route route, Error *error) {
    Replay *replay = game->replay;
    game->replay = NULL;
    if (!app_go(&game->app, route, error)) {
        replay_free(replay);
        return false;
    }
    return !replay || app_watch_logged(&game->app, replay, error) ||
           error_locate(error, options->replay, 0);
}

// Two copies that start in the same second must still deal different cats.
static Rng unrepeatable_rng(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return rng_seeded((uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec, STREAM_EFFECTS);
}

bool game_open(Game *game, const Options *options, const GameData *data, Plan plan, Error *error) {
    Route route;
    *game = (Game){0};
    SDL_SetHint("SDL_IME_SHOW_UI", "1");           // the system's own list of candidates
    SDL_SetHint(SDL_HINT_APP_NAME, "Velvet Paws"); // for the system's mixer and its screensaver
    if (!read_replay(game, options, error) ||
        !find_first_route(game, options, data, plan, &route, error) ||
        !open_all(game, options, data, error)) {
        return false;
    }
    game->app = (App){data, &game->saves, &game->preferences.settings, desktop_language(),
                      .ui = {&game->canvas, game->sound, .rng = unrepeatable_rng(),
                             .unix_time = time(NULL), .on_a_page = desktop_is_a_page()}};
    app_start(&game->app);
    if (sound_silence_reason(game->sound) && options->task == TASK_TITLE) {
        ui_tell(&game->app.ui, phrase("No sound device was found, so the club is silent tonight."));
    }
    add_pad_mappings(game);
    return frame_log_open(&game->frame_log, &game->app, error) &&
           show_first_screen(game, options, route, error);
}

bool game_close(Game *game, Error *error) {
    app_finish(&game->app);
    frame_log_close(&game->frame_log);
    save_queue_close(&game->saves);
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
    const Screen *top = stack_top(&game->app.ui.stack);
    controls_set_typing(game->controls, top ? top->kind->typing : TYPING_NONE);
    if (top && top->kind->typing == TYPING_TEXT) {
        window_type_at(&game->window, canvas_pixels(&game->canvas, game->app.ui.typing_at));
    }
    Input input;
    while (controls_next(game->controls, now, &input)) {
        pressed |= input.kind == INPUT_CLICK || (input.kind == INPUT_PRESS && !input.repeat);
        game->canvas.device = controls_device(game->controls);
        if (input.kind == INPUT_CLICK || input.kind == INPUT_PRESS) {
            game->canvas.touched = input.touch;
        }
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

static void show_any_folder(Ui *ui) {
    Error error;
    if (ui->folder_to_show.text[0] != '\0' &&
        !desktop_show_folder(ui->folder_to_show.text, &error)) {
        ui_tell(ui, phrase("No file manager would open %s", ui->folder_to_show.text));
    }
    ui->folder_to_show.text[0] = '\0';
}

bool game_frame(Game *game, int64_t now, Error *error) {
    App *app = &game->app;
    app->ui.unix_time = time(NULL);
    game_take_inputs(game, now);
    preferences_follow(&game->preferences, &game->window, app, now);
    window_hold_off_screensaver(stack_shows_play(&app->ui.stack) && !window_hidden(&game->window));
    sound_set_muted(game->sound,
                    !window_has_focus(&game->window) && !app->settings->audio.in_background);
    sound_set_asleep(game->sound, window_hidden(&game->window));
    if (window_hidden(&game->window)) {
        save_queue_update(&game->saves);
        game->last_frame = 0;
        return true;
    }
    app_update(app, game->last_frame > 0 ? now - game->last_frame : 0);
    game->last_frame = now;
    for (int player = 0; player < PLAYERS_MAX; player++) {
        controls_rumble(game->controls, player, app->ui.rumbles[player]);
        app->ui.rumbles[player] = RUMBLE_NONE;
    }
    show_any_folder(&app->ui);
    if (!begin_drawing(game, error)) {
        return false;
    }
    app_draw(app);
    frame_meter_draw(&game->meter, &game->canvas);
    canvas_end(&game->canvas);
    SDL_RenderFlush(game->window.renderer);
    return true;
}
