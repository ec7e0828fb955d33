#include "screens/run_display.h"

#include "run_sounds.h"
#include "story.h"
#include "view/layout.h"

static Rumble rumble_of(const Run *run, const Event *event) {
    if (event->kind == EVENT_CALL) {
        return event->call.right ? RUMBLE_TAP : RUMBLE_THUD;
    }
    if (event->kind == EVENT_END) {
        return run->state.ending == ENDING_EMPTY ? RUMBLE_CRASH : RUMBLE_NONE;
    }
    const bool caught = event->kind == EVENT_TIP && event->tip.result == TIP_CAUGHT;
    return caught || event->kind == EVENT_QUOTA || event->kind == EVENT_FAVOUR ? RUMBLE_PURR
                                                                               : RUMBLE_NONE;
}

static void rumble(RunDisplay *display, Rumble strength) {
    if (display->by_hand && strength > display->ui->rumbles[0]) {
        display->ui->rumbles[0] = strength;
    }
}

static void hear(void *context, const Run *run, const Event *event) {
    RunDisplay *display = context;
    scene_hear(&display->ui->scene, run, event);
    run_view_hear(&display->view, run, event);
    rumble(display, rumble_of(run, event));
    if (!display->silent) {
        run_sounds_play(display->ui->sound, run, event);
    }
}

static Billing billing_of(const Tour *tour, const Playthrough *playthrough) {
    const int night = playthrough_round(playthrough)->night;
    Billing billing = {0};
    if (night != NO_NIGHT) {
        billing.has_goals = playthrough->setup.mode->has_stars;
        billing.goals = tour->nights[night].goals[playthrough->setup.difficulty];
        billing.headliner = tour->outline.venues[tour_venue_of(night)].headliner;
        for (int i = 0; i < REGULARS_MAX; i++) {
            billing.regulars[i] = tour->outline.regulars[i];
        }
    }
    return billing;
}

static void show_run(RunDisplay *display) {
    Ui *ui = display->ui;
    const Playthrough *playthrough = &display->runner.playthrough;
    const Run *run = run_display_run(display);
    display->view = run_view_start(run, display->name);
    display->view.shows_buttons = display->by_hand;
    display->view.hud.billing = billing_of(display->tour, playthrough);
    display->view.room.coach.on =
        display->by_hand && run->setup.terms.night == 1 && playthrough->setup.level == 1;
    display->heard_zone = run_zone(run);
    scene_clear(&ui->scene, display->heard_zone);
    ui->scene.blackout = run->setup.rules.twist.blackout;
    ui->scene.speech.lowered = rules_have_seats(&run->setup.rules);
    sound_set_zone(ui->sound, display->heard_zone);
}

static void set_the_scene(RunDisplay *display) {
    Ui *ui = display->ui;
    const Playthrough *playthrough = &display->runner.playthrough;
    const RoundSetup *round = playthrough_round(playthrough);
    const bool late = playthrough->setup.base->late_night;
    cat_use_star(ui->canvas, (Trick)round->rules.night.trick);
    if (round->night != NO_NIGHT) {
        venue_enter(ui, round->night);
        return;
    }
    if (setup_has_office(&playthrough->setup)) {
        ui_set_look(ui, LOOK_RESIDENCY);
        sound_set_paused(ui->sound, false);
        sound_play_tune(ui->sound, night_is_saturday(playthrough->residency.night)
                                       ? TUNE_SATURDAY
                                       : TUNE_RESIDENCY);
        return;
    }
    ui_set_look(ui, late ? LOOK_AFTER_HOURS : LOOK_CLASSIC);
    ui->club_tune = ui->club_tune == TUNE_CLUB_A ? TUNE_CLUB_B : TUNE_CLUB_A;
    sound_set_paused(ui->sound, false);
    sound_play_tune(ui->sound, late ? TUNE_AFTER_HOURS : ui->club_tune);
}

static void listen(RunDisplay *display) {
    runner_listen(&display->runner, (Listener){hear, display});
    if (display->ui->onlooker.hear) {
        runner_listen(&display->runner, display->ui->onlooker);
    }
}

void run_display_attach(RunDisplay *display, Ui *ui, const Tour *tour, Phrase name, bool by_hand) {
    display->ui = ui;
    display->tour = tour;
    display->name = name;
    display->by_hand = by_hand;
    listen(display);
    show_run(display);
    set_the_scene(display);
}

bool run_display_next_round(RunDisplay *display) {
    const bool dealt = runner_next_round(&display->runner);
    if (dealt) {
        show_run(display);
        set_the_scene(display);
    }
    return dealt;
}

bool run_display_choose(RunDisplay *display, Choice choice) {
    const bool taken = runner_choose(&display->runner, choice);
    if (taken && runner_playing(&display->runner)) {
        show_run(display);
        set_the_scene(display);
    }
    return taken;
}

void run_display_seek(RunDisplay *display, int tick) {
    Scene *scene = &display->ui->scene;
    const Scene before = *scene;
    const int round = display->runner.playthrough.round;
    runner_start_replay(&display->runner, display->runner.replay);
    runner_run_until(&display->runner, tick);
    listen(display);
    show_run(display);
    if (display->runner.playthrough.round != round) {
        set_the_scene(display);
    }
    // The lights follow at their own pace, or a held seek button would flash them.
    scene->club = before.club;
    scene->quiet = before.quiet;
    display->heard_zone = before.club.zone;
}

static Action action_clicked(const RunDisplay *display, Point pointer) {
    const Run *run = run_display_run(display);
    const Seating *seating = &run->state.seating;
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
        {seating_can_call_favour(seating, HAND_FAVOURS), favour_box(run, HAND_FAVOURS),
         ACTION_FIRST_FAVOUR},
        {seating_can_call_favour(seating, HAND_FAVOURS + 1), favour_box(run, HAND_FAVOURS + 1),
         ACTION_SECOND_FAVOUR},
        {display->view.room.rent_met, shut_door_box(run), ACTION_SHUT_DOOR},
    };
    for (int i = 0; i < COUNT_OF(targets); i++) {
        if (targets[i].shown && box_holds(targets[i].box, pointer)) {
            return targets[i].action;
        }
    }
    return ACTION_NONE;
}

static Action action_pressed(const Rules *rules, const Input *input) {
    const bool has_seats = rules_have_seats(rules);
    const struct {
        Buttons button;
        Action action;
    } presses[] = {{BUTTON_LET_IN, ACTION_ADMIT},
                   {rules_have_whistles(rules) ? BUTTON_CATCH : 0U, ACTION_BLOW},
                   {rules_have_whistles(rules) ? BUTTON_HAPPY_HOUR : 0U, ACTION_SPEND},
                   {BUTTON_TURN_AWAY, ACTION_REFUSE},
                   {BUTTON_CATCH, has_seats ? ACTION_FIRST_FAVOUR : ACTION_CATCH},
                   {BUTTON_HAPPY_HOUR, has_seats ? ACTION_SECOND_FAVOUR : ACTION_HAPPY_HOUR},
                   {BUTTON_SHUT_DOOR, has_seats ? ACTION_SHUT_DOOR : ACTION_NONE}};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        if (input_pressed(input, presses[i].button)) {
            return presses[i].action;
        }
    }
    return ACTION_NONE;
}

// A click can be a button as well, and then what it lands on comes first.
Action run_display_action_of(const RunDisplay *display, const Input *input) {
    const Action clicked =
        input->kind == INPUT_CLICK ? action_clicked(display, input->pointer) : ACTION_NONE;
    return clicked != ACTION_NONE ? clicked
                                  : action_pressed(&run_display_run(display)->setup.rules, input);
}

static void sound_the_clock(RunDisplay *display) {
    const Run *run = run_display_run(display);
    const int left =
        (run_last_tick(&run->setup.rules) - run->state.tick + TICK_RATE - 1) / TICK_RATE;
    if (left != display->seconds_left && left > 0 && left <= CLOSING_SECONDS && !display->silent) {
        sound_play(display->ui->sound, CUE_CLOCK, left);
    }
    display->seconds_left = left;
}

static void mark_moments(RunDisplay *display) {
    Moments *moments = &display->view.room.moments;
    for (int i = 0; i < moments->count; i++) {
        const Moment moment = moments->items[i];
        if (!display->silent) {
            run_sounds_play_moment(display->ui->sound, moment);
        }
        if (moment.kind == MOMENT_RENT_MET ||
            (moment.kind == MOMENT_RUNG_UP && moment.detail == JACKPOT)) {
            scene_celebrate(&display->ui->scene);
            rumble(display, RUMBLE_PURR);
        }
    }
    moments->count = 0;
}

static void hush_hidden_speech(RunDisplay *display) {
    Speech *speech = &display->ui->scene.speech;
    if (speech_is_in_doorway(speech)
            ? display->view.room.coach.advice != ADVICE_NONE
            : run_view_fills_street(&display->view, run_display_run(display))) {
        speech_hush(speech);
    }
}

void run_display_update(RunDisplay *display, float seconds) {
    Ui *ui = display->ui;
    const Zone zone = ui->scene.club.zone;
    if (zone != display->heard_zone) {
        sound_set_zone(ui->sound, zone);
        sound_play(ui->sound, zone > display->heard_zone ? CUE_ZONE_UP : CUE_ZONE_DOWN, (int)zone);
        display->heard_zone = zone;
        display->view.announces_zones = true;
    }
    sound_the_clock(display);
    ui->scene.wanted_zone = run_zone(run_display_run(display));
    const bool was_face_up = display->view.list.turned < 0.5f;
    run_view_update(&display->view, run_display_run(display), seconds);
    if (was_face_up != (display->view.list.turned < 0.5f)) {
        sound_play(ui->sound, CUE_FLIP, 0);
    }
    mark_moments(display);
    hush_hidden_speech(display);
}

Queue run_display_queue(const RunDisplay *display) {
    return queue_of_run(run_display_run(display), runner_tick_fraction(&display->runner));
}

void run_display_draw(const RunDisplay *display, Showing showing) {
    run_view_draw(&display->view, display->ui->canvas, canvas_window(display->ui->canvas),
                  &display->ui->scene, run_display_run(display), showing);
}
