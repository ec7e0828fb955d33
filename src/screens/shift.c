#include "shift.h"

#include "menu.h"
#include "view/layout.h"

static void sound_call(Sound *sound, const Call *call) {
    const int voice = cat_character(call->cat);
    const bool admitted = call->action == ACTION_ADMIT;
    if (!call->right) {
        sound_play(sound, CUE_WRONG, 0);
        sound_play(sound, admitted ? CUE_MEOW_GLAD : CUE_MEOW_SAD, voice);
        return;
    }
    sound_play(sound, admitted ? CUE_ADMIT : CUE_REFUSE,
               admitted ? call->combo : -call->verdict.worth);
    // Only some cats are talkers, or a fast player would hear nothing else.
    if (voice % 3 == 0) {
        sound_play(sound, admitted ? CUE_MEOW_GLAD : CUE_MEOW_CROSS, voice);
    }
}

static void hear(void *context, const Run *run, const Event *event) {
    Shift *shift = context;
    scene_hear(&shift->app->scene, run, event);
    run_view_hear(&shift->view, run, event);
    if (event->kind == EVENT_CALL && !shift->silent) {
        sound_call(shift->app->sound, &event->call);
    } else if (event->kind == EVENT_LIST && run->state.list_changes > 0) {
        sound_play(shift->app->sound, CUE_LIST_CHANGE, 0);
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
    shift->heard_zone = run_zone(&shift->runner.run);
    scene_clear(&app->scene, shift->heard_zone);
    sound_set_zone(app->sound, shift->heard_zone);
}

void shift_prepare(Shift *shift, App *app, const RunSetup *setup, InputSource source, Phrase name) {
    shift->app = app;
    runner_prepare(&shift->runner, setup, source);
    pick_up_run(shift, name);
    app->club_tune = app->club_tune == TUNE_CLUB_A ? TUNE_CLUB_B : TUNE_CLUB_A;
    sound_set_paused(app->sound, false);
    sound_play_tune(app->sound, app->club_tune);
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

Action shift_call_of(const Input *input) {
    if (button_used(input, BUTTON_RIGHT, ADMIT_BUTTON)) {
        return ACTION_ADMIT;
    }
    return button_used(input, BUTTON_LEFT, REFUSE_BUTTON) ? ACTION_REFUSE : ACTION_NONE;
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
    app->scene.wanted_zone = run_zone(&shift->runner.run);
    run_view_update(&shift->view, &shift->runner.run, seconds);
}

Queue shift_queue(const Shift *shift) {
    return queue_of_run(&shift->runner.run, runner_tick_fraction(&shift->runner));
}

void shift_draw(const Shift *shift, Showing showing) {
    run_view_draw(&shift->view, shift->app->canvas, &shift->app->scene, &shift->runner.run,
                  showing);
}
