#include "shift.h"

#include "menu.h"
#include "run_sounds.h"
#include "touring.h"
#include "view/layout.h"

#include <string.h>

static void hear(void *context, const Run *run, const Event *event) {
    Shift *shift = context;
    scene_hear(&shift->app->scene, run, event);
    run_view_hear(&shift->view, run, event);
    if (!shift->silent) {
        run_sounds_play(shift->app->sound, run, event);
    }
}

InputSource shift_player(Shift *shift) {
    shift->by_hand = true;
    return source_from_presses(&shift->presses);
}

InputSource shift_bot(Shift *shift, const BotStyle *style, uint64_t seed) {
    shift->bot = bot_start(style, seed);
    return source_from_bot(&shift->bot);
}

// Joins everything up to the run as it now stands.
static void pick_up_run(Shift *shift, Phrase name) {
    App *app = shift->app;
    runner_listen(&shift->runner, (Listener){hear, shift});
    if (app->onlooker.hear) {
        runner_listen(&shift->runner, app->onlooker);
    }
    shift->view = run_view_start(&shift->runner.run, name);
    shift->view.shows_buttons = shift->by_hand;
    shift->view.night.billing = night_billing(app->data, &shift->runner.run.setup);
    shift->heard_zone = run_zone(&shift->runner.run);
    scene_clear(&app->scene, shift->heard_zone);
    app->scene.blackout = shift->runner.run.setup.rules.twist.blackout;
    sound_set_zone(app->sound, shift->heard_zone);
}

void shift_prepare(Shift *shift, App *app, const RunSetup *setup, InputSource source, Phrase name) {
    shift->app = app;
    runner_prepare(&shift->runner, setup, source);
    pick_up_run(shift, name);
    cat_use_star(app->canvas, (Trick)setup->rules.night.trick);
    const int night = game_data_night_of(app->data, setup);
    if (night >= 0) {
        venue_enter(app, night);
        return;
    }
    const bool after_hours = strcmp(setup->mode, mode_id(MODE_AFTER_HOURS)) == 0;
    app_set_look(app, after_hours ? LOOK_AFTER_HOURS : LOOK_CLASSIC);
    app->club_tune = app->club_tune == TUNE_CLUB_A ? TUNE_CLUB_B : TUNE_CLUB_A;
    sound_set_paused(app->sound, false);
    sound_play_tune(app->sound, after_hours ? TUNE_AFTER_HOURS : app->club_tune);
}

void shift_seek(Shift *shift, InputSource source, int tick) {
    const RunSetup setup = shift->runner.run.setup;
    const Scene before = shift->app->scene;
    runner_prepare(&shift->runner, &setup, source);
    runner_begin(&shift->runner);
    while (shift->runner.run.state.tick < tick && !runner_over(&shift->runner)) {
        runner_step(&shift->runner);
    }
    pick_up_run(shift, shift->view.name);
    // The lights follow at their own pace, or a held seek button would flash them.
    shift->app->scene.club = before.club;
    shift->app->scene.quiet = before.quiet;
    shift->heard_zone = before.club.zone;
}

Action shift_action_of(const Shift *shift, const Input *input) {
    const struct {
        Button button;
        Box box;
        Action action;
    } bindings[] = {
        {BUTTON_RIGHT, ADMIT_BUTTON, ACTION_ADMIT},
        {BUTTON_LEFT, REFUSE_BUTTON, ACTION_REFUSE},
        {BUTTON_UP, TIP_AIR, ACTION_CATCH},
        {BUTTON_DOWN, happy_hour_box(&shift->runner.run.setup.rules), ACTION_HAPPY_HOUR},
    };
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        if (button_used(input, bindings[i].button, bindings[i].box)) {
            return bindings[i].action;
        }
    }
    return ACTION_NONE;
}

static void sound_the_clock(Shift *shift) {
    const Run *run = &shift->runner.run;
    const int left =
        (run_last_tick(&run->setup.rules) - run->state.tick + TICK_RATE - 1) / TICK_RATE;
    if (left != shift->seconds_left && left > 0 && left <= CLOSING_SECONDS && !shift->silent) {
        sound_play(shift->app->sound, CUE_CLOCK, left);
    }
    shift->seconds_left = left;
}

void shift_update(Shift *shift, float seconds) {
    App *app = shift->app;
    const Zone zone = app->scene.club.zone;
    if (zone != shift->heard_zone) {
        sound_set_zone(app->sound, zone);
        sound_play(app->sound, zone > shift->heard_zone ? CUE_ZONE_UP : CUE_ZONE_DOWN, (int)zone);
        shift->heard_zone = zone;
        shift->view.announces_zones = true;
    }
    sound_the_clock(shift);
    app->scene.wanted_zone = run_zone(&shift->runner.run);
    const bool was_face_up = shift->view.list.turned < 0.5f;
    run_view_update(&shift->view, &shift->runner.run, seconds);
    if (was_face_up != (shift->view.list.turned < 0.5f)) {
        sound_play(app->sound, CUE_FLIP, 0);
    }
}

Queue shift_queue(const Shift *shift) {
    return queue_of_run(&shift->runner.run, runner_tick_fraction(&shift->runner));
}

void shift_draw(const Shift *shift, Showing showing) {
    run_view_draw(&shift->view, shift->app->canvas, &shift->app->scene, &shift->runner.run,
                  showing);
}
