#include "screens/run_display.h"

#include "run_sounds.h"
#include "story.h"
#include "view/thumb_pads.h"

static Rumble rumble_of(const Run *run, const Event *event) {
    if (event->kind == EVENT_CALL) {
        return event->call.right ? RUMBLE_TAP : RUMBLE_THUD;
    }
    if (event->kind == EVENT_END) {
        return run->state.ending == ENDING_EMPTY ? RUMBLE_CRASH : RUMBLE_NONE;
    }
    if (event->kind == EVENT_TROUBLE) {
        return event->trouble.turn == TROUBLE_LANDED ? RUMBLE_THUD : RUMBLE_PURR;
    }
    const bool caught = event->kind == EVENT_TIP && event->tip.result == TIP_CAUGHT;
    return caught || event->kind == EVENT_QUOTA || event->kind == EVENT_FAVOUR ? RUMBLE_PURR
                                                                               : RUMBLE_NONE;
}

// For the people at that run's door. One who plays alone has the first side's, whichever is theirs.
static void rumble(RunDisplay *display, const Run *run, Rumble strength) {
    const PlaythroughSetup *setup = &display->runner.playthrough.setup;
    for (int player = 0; display->by_hand && player < setup->player_count; player++) {
        Rumble *asked = &display->ui->rumbles[sides_exist(&display->ui->sides) ? player : 0];
        if (player_is_person(&setup->players[player]) &&
            (run->setup.player == 0 || run->setup.player == player + 1) && strength > *asked) {
            *asked = strength;
        }
    }
}

static void hear(void *context, const Run *run, const Event *event) {
    RunDisplay *display = context;
    if (run_display_has_two_doors(display)) {
        duel_view_hear(&display->duel, run, event);
    } else {
        scene_hear(&display->ui->scene, run, event);
        run_view_hear(&display->view, run, event);
    }
    if (event->kind == EVENT_PHASE && run->state.night.phase == 1 && display->has_entrances) {
        display->entrance_left = ENTRANCE_SECONDS;
        scene_hush(&display->ui->scene);
    }
    rumble(display, run, rumble_of(run, event));
    if (!display->silent) {
        run_sounds_play(display->ui->sound, run, event);
    }
}

static Billing billing_of(const Tour *tour, const Playthrough *playthrough) {
    const int night = playthrough_round(playthrough)->night;
    Billing billing = {.headliner.trick = (Trick)playthrough_round(playthrough)->rules.night.trick};
    if (night != NO_NIGHT) {
        billing.has_goals = playthrough->setup.mode->has_stars;
        billing.goals = tour->nights[night].goals[playthrough->setup.difficulty];
        billing.headliner = headliner_of(tour, tour_venue_of(night), billing.headliner.trick);
        for (int i = 0; i < REGULARS_MAX; i++) {
            billing.regulars[i] = tour->outline.regulars[i];
        }
    }
    return billing;
}

static int hour_of(const Run *run) {
    return rules_are_a_night(&run->setup.rules) ? 0 : run->state.list_changes;
}

// The DJ opens with the player's record or one of the club's two, and plays another in the small
// hours.
static Tune club_tune(const RunDisplay *display) {
    enum { SMALL_HOURS = 4, SUNRISE = 8, HOURS_A_SET = 12 };
    const Ui *ui = display->ui;
    const int hour = hour_of(run_display_run(display)) % HOURS_A_SET;
    if (hour < SMALL_HOURS) {
        return ui->record != TUNE_NONE ? ui->record : ui->club_tune;
    }
    return hour >= SUNRISE ? TUNE_DAWN : ui->club_tune == TUNE_CLUB_A ? TUNE_CLUB_B : TUNE_CLUB_A;
}

static Tune tune_of(const RunDisplay *display) {
    const Playthrough *playthrough = &display->runner.playthrough;
    const Run *run = run_display_run(display);
    const int night = playthrough_round(playthrough)->night;
    if (run->state.night.phase > 0) {
        return headliner_tune((Trick)run->setup.rules.night.trick);
    }
    if (night != NO_NIGHT) {
        return venue_tune(night);
    }
    if (setup_has_office(&playthrough->setup)) {
        return night_is_saturday(playthrough->residency.night) ? TUNE_SATURDAY : TUNE_RESIDENCY;
    }
    return playthrough->setup.base->late_night ? TUNE_AFTER_HOURS : club_tune(display);
}

static void follow_run(RunDisplay *display) {
    const Run *run = run_display_run(display);
    Scene *scene = &display->ui->scene;
    scene->wanted_zone = run_zone(run);
    scene->wanted_hour = hour_of(run);
    scene->blackout = run_is_dark(&run->setup.rules, &run->state);
    scene->sign_down = offers_take_the_sign_down(&run->setup.rules) || run->state.night.phase > 0;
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
    display->view.couch = (Couch){playthrough->setup.players, &ui->sides};
    if (run_display_has_two_doors(display)) {
        duel_view_start(&display->duel, playthrough, &display->view, ui->scene.speech.banter);
    }
    display->heard_zone = run_zone(run);
    scene_clear(&ui->scene, display->heard_zone);
    follow_run(display);
    ui->scene.club.hour = (float)ui->scene.wanted_hour;
    display->entrance_left = 0;
    ui->scene.speech.lowered =
        rules_have_seats(&run->setup.rules) || rules_are_a_night(&run->setup.rules);
    sound_set_zone(ui->sound, display->heard_zone);
}

static void set_the_scene(RunDisplay *display) {
    Ui *ui = display->ui;
    const Playthrough *playthrough = &display->runner.playthrough;
    const RoundSetup *round = playthrough_round(playthrough);
    const bool late = playthrough->setup.base->late_night;
    cat_use_star(ui->canvas, (Trick)round->rules.night.trick);
    ui_set_look(ui, round->night != NO_NIGHT                ? venue_look(round->night)
                    : setup_has_office(&playthrough->setup) ? LOOK_RESIDENCY
                    : late                                  ? LOOK_AFTER_HOURS
                                                            : LOOK_CLASSIC);
    if (ui->canvas->look == LOOK_CLASSIC) {
        ui->club_tune = ui->club_tune == TUNE_CLUB_A ? TUNE_CLUB_B : TUNE_CLUB_A;
    }
    sound_set_paused(ui->sound, false);
    sound_play_tune(ui->sound, tune_of(display));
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
    const Club clubs[DOORS_MAX] = {display->duel.doors[0].scene.club,
                                   display->duel.doors[1].scene.club};
    const int round = display->runner.playthrough.round;
    runner_start_replay(&display->runner, display->runner.replay);
    runner_run_until(&display->runner, tick);
    listen(display);
    show_run(display);
    if (display->runner.playthrough.round != round) {
        set_the_scene(display);
    }
    // The lights follow at their own pace, or a held seek button would flash them.
    const float hour = scene->club.hour;
    scene->club = before.club;
    scene->club.hour = hour;
    for (int door = 0; door < DOORS_MAX; door++) {
        display->duel.doors[door].scene.club = clubs[door];
    }
    scene->quiet = before.quiet;
    display->heard_zone = before.club.zone;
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
            rumble(display, run_display_run(display), RUMBLE_PURR);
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

// The band plays for whoever is ahead, until either door is in danger.
static void update_two_doors(RunDisplay *display, float seconds) {
    DoorView *doors = display->duel.doors;
    duel_view_update(&display->duel, &display->runner.playthrough, seconds);
    const int lower = doors[1].scene.club.zone < doors[0].scene.club.zone;
    const Zone zone = doors[lower].scene.club.zone == ZONE_DANGER
                          ? ZONE_DANGER
                          : doors[1 - lower].scene.club.zone;
    if (zone == ZONE_DANGER && display->heard_zone != ZONE_DANGER && !display->silent) {
        sound_play_at(display->ui->sound, CUE_ZONE_DOWN, ZONE_DANGER, side_pan(lower));
    }
    sound_set_zone(display->ui->sound, zone);
    display->heard_zone = zone;
    doors[0].run.assisted = doors[1].run.assisted = display->view.assisted;
}

void run_display_update(RunDisplay *display, float seconds) {
    Ui *ui = display->ui;
    if (run_display_has_two_doors(display)) {
        update_two_doors(display, seconds);
        return;
    }
    const Zone zone = ui->scene.club.zone;
    if (zone != display->heard_zone) {
        sound_set_zone(ui->sound, zone);
        sound_play(ui->sound, zone > display->heard_zone ? CUE_ZONE_UP : CUE_ZONE_DOWN, (int)zone);
        display->heard_zone = zone;
        display->view.announces_zones = true;
    }
    sound_the_clock(display);
    follow_run(display);
    sound_play_tune(ui->sound, tune_of(display));
    if (display->entrance_left > 0) {
        display->entrance_left -= seconds;
        return;
    }
    const bool was_face_up = display->view.list.turned < 0.5f;
    run_view_update(&display->view, run_display_run(display), seconds);
    if (was_face_up != (display->view.list.turned < 0.5f)) {
        sound_play(ui->sound, CUE_FLIP, 0);
    }
    mark_moments(display);
    hush_hidden_speech(display);
}

Showing run_display_showing(const RunDisplay *display) {
    const Playthrough *playthrough = &display->runner.playthrough;
    const float fraction = runner_tick_fraction(&display->runner);
    return (Showing){queue_of_run(&playthrough->doors[0], fraction), true,
                     queue_of_run(playthrough_door_of(playthrough, 1), fraction)};
}

// With nothing to show at two doors, it shows the club from the street, whose clipboard has room
// for a menu.
void run_display_draw(const RunDisplay *display, Showing showing) {
    const Playthrough *playthrough = &display->runner.playthrough;
    const Scene *scene = &display->ui->scene;
    Canvas *canvas = display->ui->canvas;
    if (playthrough->setup.player_count > 1) {
        display->ui->warning_at =
            (Point){1146, 108}; // the second player's controls have the corner
    }
    if (display->entrance_left > 0 && showing.list) {
        run_view_draw(&display->view, canvas, canvas_window(canvas), scene,
                      run_display_run(display), (Showing){0});
        entrance_draw(canvas, &display->view.hud.billing.headliner,
                      ENTRANCE_SECONDS - display->entrance_left);
    } else if (!run_display_has_two_doors(display)) {
        run_view_draw(&display->view, canvas, canvas_window(canvas), scene,
                      run_display_run(display), showing);
    } else if (showing.list) {
        duel_view_draw(&display->duel, canvas, canvas_window(canvas), playthrough, showing);
    } else {
        scene_draw_club(scene, canvas);
        scene_draw_cats(scene, canvas, (Queue){0});
        scene_draw_bouncer(scene, canvas);
        duel_view_draw_meters(&display->duel, canvas, playthrough);
    }
    if (canvas->touched && display->by_hand && showing.list && !sides_exist(&display->ui->sides)) {
        thumb_pads_draw(canvas);
    }
}
