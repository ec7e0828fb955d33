#include "rig.h"

#include "platform/clock.h"
#include "platform/input_map.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { CAT_COMES_WITHIN_FRAMES = 6 * RIG_FRAME_RATE };

static void insist(bool done, const Error *error) {
    if (!done) {
        fprintf(stderr, "%s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

static void close_canvas(Rig *rig) {
    canvas_close(&rig->canvas);
    if (rig->renderer) {
        SDL_DestroyRenderer(rig->renderer);
    }
    SDL_FreeSurface(rig->frame);
}

void rig_resize(Rig *rig, int width, int height) {
    Error error = {"out of memory"};
    close_canvas(rig);
    rig->frame = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    rig->renderer = SDL_CreateSoftwareRenderer(rig->frame);
    insist(rig->renderer && canvas_open(&rig->canvas, rig->asset_folder, &rig->data.catalogue,
                                        &rig->settings, &error),
           &error);
    rig_canvas(rig);
}

void rig_empty_canvas(Rig *rig) {
    const Canvas old = rig->canvas;
    Error error;
    canvas_close(&rig->canvas);
    insist(
        canvas_open(&rig->canvas, rig->asset_folder, &rig->data.catalogue, &rig->settings, &error),
        &error);
    rig->canvas.seconds = old.seconds;
    rig->canvas.beats = old.beats;
}

Rig *rig_open(const char *asset_folder, int width, int height) {
    Error error = {"out of memory"};
    Rig *rig = calloc(1, sizeof *rig);
    insist(rig != NULL, &error);
    rig->asset_folder = asset_folder;
    rig->settings = rig->launch_settings = settings_default();
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    insist(game_data_load(&rig->data, asset_folder, &error), &error);
    rig_resize(rig, width, height);
    rig->sound = sound_open(asset_folder, &error);
    insist(rig->sound != NULL, &error);
    canvas_wait_for_art(&rig->canvas);
    rig_canvas(rig);
    return rig;
}

void rig_close(Rig *rig) {
    rig_quit(rig);
    sound_close(rig->sound);
    close_canvas(rig);
    free(rig);
    SDL_Quit();
}

static void look_on(void *context, const Run *run, const Event *event) {
    Rig *rig = context;
    rig->run = *run;
    (void)event;
    rig->cat_waiting = run->state.shut_ticks == 0 && run->state.ending == ENDING_NONE;
}

void rig_launch(Rig *rig, const char *data_folder) {
    Error error;
    rig_quit(rig);
    insist(save_queue_open(&rig->saves, data_folder, &rig->data.rulebook, &rig->log, &error),
           &error);
    rig->app =
        (App){&rig->data, &rig->saves, &rig->settings,
              .ui = {&rig->canvas, rig->sound,
                     .rng = rng_seeded(rng_next(&rig->app.ui.rng), STREAM_EFFECTS),
                     .unix_time = time(NULL), .display = {1920, 1080}, .onlooker = {look_on, rig}}};
    rig->settings = rig->launch_settings;
    rig->canvas.device = DEVICE_KEYBOARD;
    rig->cat_waiting = false;
    app_start(&rig->app);
    rig_go(rig, (Route){.to = TO_TITLE});
    rig_wait(rig, 0.3);
}

void rig_quit(Rig *rig) {
    app_finish(&rig->app);
    save_queue_close(&rig->saves);
}

void rig_go(Rig *rig, Route route) {
    Error error;
    insist(app_go(&rig->app, route, &error), &error);
    rig->cat_waiting = false;
}

void rig_play(Rig *rig, Plan plan) {
    rig_go(rig, (Route){TO_PLAY, .plan = plan});
}

const char *rig_screen(const Rig *rig) {
    return app_running(&rig->app) ? stack_top(&rig->app.ui.stack)->kind->name : "none";
}

void rig_give(Rig *rig, Input input) {
    app_take(&rig->app, &input);
    rig_wait(rig, 1.0 / RIG_FRAME_RATE);
}

void rig_press(Rig *rig, Button button) {
    const Bindings *bindings = &rig->settings.controls.bindings;
    const Hardware hardware = device_hardware(rig->canvas.device);
    const int control = button_control(bindings, hardware, button);
    insist(control != UNBOUND, &(Error){"nothing is bound to that button"});
    rig_give(rig, (Input){INPUT_PRESS, control_buttons(bindings, hardware, control),
                          .hardware = hardware, .control = control});
}

void rig_press_with(Rig *rig, Grip grip, Button button) {
    const ControlSettings *controls = &rig->settings.controls;
    const Hardware hardware = device_hardware(grip.device);
    const int own =
        grip.kind == GRIP_HALF ? half_button_key(&controls->halves, grip.half, button) : UNBOUND;
    const int control =
        own != UNBOUND ? own : button_control(&controls->bindings, hardware, button);
    rig_give(rig, (Input){INPUT_PRESS, control_buttons(&controls->bindings, hardware, control),
                          .hardware = hardware, .control = control, .pad = grip.pad,
                          .device = grip.device});
}

void rig_press_as(Rig *rig, int side, Button button) {
    rig_press_with(rig, rig->app.ui.sides.of[side], button);
}

void rig_click(Rig *rig, Box box) {
    rig_give(rig, (Input){INPUT_CLICK, .pointer = box_centre(box)});
}

void rig_choose(Rig *rig, TitleItem item) {
    rig_go(rig, (Route){.to = TO_TITLE});
    save_queue_settle(&rig->saves);
    rig_click(rig, title_item_box(item));
}

void rig_open_lobby(Rig *rig, const Mode *mode) {
    rig_go(rig, (Route){.to = TO_TITLE});
    rig_go(rig, (Route){TO_LOBBY, .plan = {mode, .difficulty = rig->saves.habits.difficulty}});
}

void rig_type(Rig *rig, const char *letters) {
    for (; *letters; letters++) {
        rig_give(rig, (Input){INPUT_PRESS, .letter = *letters});
    }
}

void rig_wait(Rig *rig, double seconds) {
    for (long frames = lround(seconds * RIG_FRAME_RATE); frames > 0; frames--) {
        if (rig->app.ui.curtain == 1 || !canvas_has_all_art(&rig->canvas)) {
            canvas_wait_for_art(&rig->canvas);
            rig_draw(rig);
        }
        app_update(&rig->app, SECOND / RIG_FRAME_RATE + 1);
        save_queue_settle(&rig->saves);
    }
}

bool rig_cat_is_vip(Rig *rig) {
    for (int i = 0; i < CAT_COMES_WITHIN_FRAMES && !rig->cat_waiting; i++) {
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
    }
    const RunState *state = &rig->run.state;
    return arrival_judge(&state->list, &rig->run.setup.rules, &state->queue[0], NULL).worth > 0;
}

bool rig_call(Rig *rig, bool rightly) {
    const Button button = rig_cat_is_vip(rig) == rightly ? BUTTON_LET_IN : BUTTON_TURN_AWAY;
    if (!rig->cat_waiting) {
        return false;
    }
    rig_press(rig, button);
    return true;
}

bool rig_answer(Rig *rig, int side, bool rightly) {
    const Runner *runner = &rig->app.game.display.runner;
    const Run *run = playthrough_door_of(&runner->playthrough, side);
    for (int i = 0; !runner->begun || run->state.shut_ticks > 0; i++) {
        if (i == CAT_COMES_WITHIN_FRAMES || !runner_playing(runner)) {
            return false;
        }
        rig_wait(rig, 1.0 / RIG_FRAME_RATE);
    }
    const bool yes =
        rules_tear_the_list(&run->setup.rules)
            ? run_right_vote(&run->setup.rules, &run->state, side) == VOTE_YES
            : arrival_judge(&run->state.list, &run->setup.rules, &run->state.queue[0], NULL).worth >
                  0;
    if (!runner_playing(runner)) {
        return false;
    }
    rig_press_as(rig, side, yes == rightly ? BUTTON_LET_IN : BUTTON_TURN_AWAY);
    return true;
}

Canvas *rig_canvas(Rig *rig) {
    Error error;
    insist(canvas_begin(&rig->canvas, rig->renderer, rig->as_if_accelerated ? NULL : rig->frame,
                        &error),
           &error);
    return &rig->canvas;
}

SDL_Surface *rig_frame(Rig *rig) {
    canvas_end(&rig->canvas);
    SDL_RenderFlush(rig->renderer);
    return rig->frame;
}

SDL_Surface *rig_draw(Rig *rig) {
    rig_canvas(rig);
    app_draw(&rig->app);
    return rig_frame(rig);
}
