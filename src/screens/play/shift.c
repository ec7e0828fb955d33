#include "shift.h"

#include "run_sounds.h"
#include "touring.h"
#include "view/layout.h"

#include <string.h>

static Rumble rumble_of(const Run *run, const Event *event) {
    if (event->kind == EVENT_CALL) {
        return event->call.right ? RUMBLE_TAP : RUMBLE_THUD;
    }
    if (event->kind == EVENT_END) {
        return run->state.ending == ENDING_EMPTY ? RUMBLE_CRASH : RUMBLE_NONE;
    }
    const bool caught = event->kind == EVENT_TIP && event->tip.result == TIP_CAUGHT;
    return caught || event->kind == EVENT_QUOTA ? RUMBLE_PURR : RUMBLE_NONE;
}

static void hear(void *context, const Run *run, const Event *event) {
    Shift *shift = context;
    scene_hear(&shift->app->scene, run, event);
    run_view_hear(&shift->view, run, event);
    if (shift->by_hand && rumble_of(run, event) > shift->app->rumble) {
        shift->app->rumble = rumble_of(run, event);
    }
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
    shift->view.hud.billing = night_billing(app->data, &shift->runner.run.setup);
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

static Action action_clicked(const Run *run, Point pointer) {
    const Rules *rules = &run->setup.rules;
    const struct {
        bool shown;
        Box box;
        Action action;
    } targets[] = {
        {true, ADMIT_BUTTON, ACTION_ADMIT},
        {true, REFUSE_BUTTON, ACTION_REFUSE},
        {rules->tips.every > 0, TIP_AIR, ACTION_CATCH},
        {rules->twist.face_down_ms > 0, PAPER_SHEET, ACTION_CATCH},
        {run->state.night.mouse == MOUSE_PEEKING, toy_mouse_box(rules), ACTION_CATCH},
        {happy_hour_on_offer(rules, &run->state), happy_hour_box(rules), ACTION_HAPPY_HOUR},
    };
    for (int i = 0; i < COUNT_OF(targets); i++) {
        if (targets[i].shown && box_holds(targets[i].box, pointer)) {
            return targets[i].action;
        }
    }
    return ACTION_NONE;
}

static Action action_pressed(const Input *input) {
    static const struct {
        Button button;
        Action action;
    } presses[] = {{BUTTON_LET_IN, ACTION_ADMIT},
                   {BUTTON_TURN_AWAY, ACTION_REFUSE},
                   {BUTTON_CATCH, ACTION_CATCH},
                   {BUTTON_HAPPY_HOUR, ACTION_HAPPY_HOUR}};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        if (input_pressed(input, presses[i].button)) {
            return presses[i].action;
        }
    }
    return ACTION_NONE;
}

// A click can be a button as well, and then what it lands on comes first.
Action shift_action_of(const Shift *shift, const Input *input) {
    const Action clicked = input->kind == INPUT_CLICK
                               ? action_clicked(&shift->runner.run, input->pointer)
                               : ACTION_NONE;
    return clicked != ACTION_NONE ? clicked : action_pressed(input);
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
