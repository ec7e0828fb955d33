#include "visit.h"

#include "platform/clock.h"

#include <stdlib.h>

static void insist(bool done, const Error *error) {
    if (!done) {
        fprintf(stderr, "velvet-monkey: %s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

// It stands in for SDL's, which would open a file manager on the developer's desktop.
int SDL_OpenURL(const char *url) {
    return SDL_SetError("%s is not opened for a monkey", url);
}

void visit_prepare(Visit *visit, const char *folder, uint64_t seed) {
    Error error = {"cannot make a home folder"};
    Path home;
    insist(folder_make(folder, &error) && path_join(&home, folder, "XXXXXX", &error) &&
               mkdtemp(home.text) &&
               path_join(&visit->options.settings, home.text, "settings.ini", &error) &&
               game_data_load(&visit->data, ASSET_FOLDER, &error),
           &error);
    if (home.text[0] != '/') {
        insist(error_set(&error, "the folder must be an absolute path"), &error);
    }
    SDL_setenv("XDG_DATA_HOME", home.text, 1);
    SDL_setenv("XDG_CONFIG_HOME", home.text, 1);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    visit->rng = rng_seeded(seed, STREAM_BOT);
    visit->now = SECOND;
}

static void look_on(void *context, const Run *run, const Event *event) {
    (void)event;
    ((Visit *)context)->run = *run;
}

void visit_launch(Visit *visit, const Plan *plan, WindowSize size) {
    Error error;
    visit->options.task = TASK_TITLE;
    visit->options.window.size = size;
    insist(game_open(&visit->game, &visit->options, &visit->data, (Plan){.mode = &classic_mode},
                     &error),
           &error);
    App *app = &visit->game.app;
    app->ui.rng = rng_seeded(rng_next(&visit->rng), STREAM_EFFECTS);
    app->ui.onlooker = (Listener){look_on, visit};
    visit->run = (Run){0};
    if (plan) {
        visit_go(visit, (Route){TO_PLAY, .plan = *plan});
    }
}

void visit_quit(Visit *visit) {
    Error error;
    insist(game_close(&visit->game, &error), &error);
}

void visit_go(Visit *visit, Route route) {
    Error error;
    insist(app_go(&visit->game.app, route, &error), &error);
}

void visit_frame(Visit *visit, int milliseconds) {
    Error error;
    visit->now += (int64_t)milliseconds * MILLISECOND;
    insist(game_frame(&visit->game, visit->now, &error), &error);
}

void visit_wait_for_art(Visit *visit) {
    if (visit->game.app.ui.curtain == 1 || !canvas_has_all_art(&visit->game.canvas)) {
        canvas_wait_for_art(&visit->game.canvas);
    }
}

const char *visit_screen(const Visit *visit) {
    const App *app = &visit->game.app;
    return app_running(app) ? stack_top(&app->ui.stack)->kind->name : "none";
}

void visit_key(SDL_Scancode key, Uint32 type, Uint16 modifiers, bool repeat) {
    const SDL_Keysym symbol = {key, SDL_GetKeyFromScancode(key), modifiers, 0};
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .repeat = repeat, .keysym = symbol}});
}

void visit_tap(SDL_Scancode key) {
    visit_key(key, SDL_KEYDOWN, 0, false);
    visit_key(key, SDL_KEYUP, 0, false);
}

void visit_call(const Visit *visit, bool rightly) {
    const RunState *state = &visit->run.state;
    const Bindings *bindings = &visit->game.preferences.settings.controls.bindings;
    const bool vip =
        visit->run.setup.catalogue &&
        arrival_judge(&state->list, &visit->run.setup.rules, &state->queue[0], NULL).worth > 0;
    const Command command = vip == rightly ? COMMAND_LET_IN : COMMAND_TURN_AWAY;
    visit_tap((SDL_Scancode)bindings->of[HARDWARE_KEYBOARD][command].controls[0]);
    if (sides_exist(&visit->game.app.ui.sides)) {
        const HalfKeys *halves = &visit->game.preferences.settings.controls.halves;
        visit_tap((SDL_Scancode)halves
                      ->keys[half_slot(HALF_LEFT, vip == rightly ? HALF_LET_IN : HALF_TURN_AWAY)]);
    }
}

void visit_shop(Visit *visit) {
    visit_tap(rng_percent(&visit->rng, 70) ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_TAB);
    visit_tap(SDL_SCANCODE_RETURN);
}
