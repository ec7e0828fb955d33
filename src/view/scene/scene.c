#include "view/scene.h"

#include "view/comfort.h"
#include "view/layout.h"

static const float patience_seconds = 2.4f;
static const Box around_sign = {50, 130, 280, 140};
static const Box around_cat = {400, 150, 320, 420};
static const Box around_feet = {440, 550, 240, 40};

void scene_start(Scene *scene, const Banter *banter, Zone zone, uint64_t seed) {
    *scene = (Scene){
        .wanted_zone = zone,
        .pace = 1,
        .club = club_start(zone),
        .sparks.rng = rng_seeded(seed, STREAM_EFFECTS),
        .speech = {.banter = banter, .rng = rng_seeded(seed + 1, STREAM_EFFECTS)},
    };
}

void scene_clear(Scene *scene, Zone zone) {
    if (zone != scene->club.zone) {
        scene->club = (Club){zone, .zone_before = scene->club.zone};
    }
    scene->club.hour = 0;
    scene->wanted_hour = 0;
    scene->wanted_zone = zone;
    scene->dancers = (Dancers){0};
    scene->leavers = (Leavers){0};
    scene->sparks = (Sparks){.rng = scene->sparks.rng};
    scene->bouncer = (Bouncer){0};
    scene->pace = 1;
    scene->blackout = false;
    scene->quiet = false;
    scene->sign_down = false;
    scene->speech.lowered = false;
    scene_hush(scene);
}

void scene_hush(Scene *scene) {
    speech_hush(&scene->speech);
    scene->waiting_cat = 0;
}

static void react_to_call(Scene *scene, const Call *call, float stumble_seconds) {
    const bool admitted = call->action == ACTION_ADMIT;
    const Quip *quip = scene->speech.quip;
    if (!call->right || (quip && quip->occasion == OCCASION_WAITING)) {
        speech_hush(&scene->speech);
    }
    if (!call->right) {
        bouncer_feel(&scene->bouncer, MOOD_OOPS);
        speech_offer(&scene->speech, admitted ? OCCASION_CRASHED : OCCASION_SNUBBED, call->cat,
                     stumble_seconds + 0.5f);
    } else if (call->passed_over) {
        bouncer_feel(&scene->bouncer, MOOD_STERN);
        speech_offer(&scene->speech, OCCASION_SNUBBED, call->cat, 0.4f);
    } else if (admitted) {
        bouncer_feel(&scene->bouncer, MOOD_WELCOME);
        speech_offer(&scene->speech, OCCASION_ADMITTED, call->cat, 0.55f);
        sparks_burst(&scene->sparks, PICTURE_HEART, around_cat, call->verdict.worth, 170);
    } else {
        bouncer_feel(&scene->bouncer, MOOD_STERN);
        speech_offer(&scene->speech, OCCASION_BOUNCED, call->cat, 0.4f);
        sparks_burst(&scene->sparks, PICTURE_PUFF, around_feet, 5, 130);
        sparks_burst(&scene->sparks, PICTURE_STAR, around_cat, -call->verdict.worth, 170);
    }
}

// Bubbles make way for what is shown in the same places: presents, tickets and the list's marker.
static void make_room(Scene *scene, const Run *run) {
    const Rules *rules = &run->setup.rules;
    const bool doorway_taken = rules->catnip.every > 0 || rules->gifts.every > 0;
    bool street_taken = run->state.entourage.cats_left > 0 || rules->tips.every > 0;
    for (int place = 1; place < QUEUE_LENGTH; place++) {
        street_taken = street_taken || run->state.queue[place].brings_list;
    }
    if (speech_is_in_doorway(&scene->speech) ? doorway_taken : street_taken) {
        scene_hush(scene);
    }
}

static void react_to_extras(Scene *scene, const Event *event) {
    static const Mood moods[] = {[TIP_THROWN] = MOOD_EAGER,
                                 [TIP_CAUGHT] = MOOD_FED,
                                 [TIP_DROPPED] = MOOD_OOPS,
                                 [TIP_SWIPED] = MOOD_STERN};
    if (event->kind == EVENT_TIP) {
        bouncer_feel(&scene->bouncer, moods[event->tip.result]);
    } else if (event->kind == EVENT_CHAIN_BROKEN && !multiplier_is_one(event->lost)) {
        bouncer_feel(&scene->bouncer, MOOD_OOPS);
        sparks_burst(&scene->sparks, PICTURE_LINK, around_cat, 10, 200);
    } else if ((event->kind == EVENT_ENTOURAGE && event->turn == TURN_COMPLETED) ||
               (event->kind == EVENT_HAPPY_HOUR && event->turn == TURN_STARTED)) {
        scene_celebrate(scene);
    } else if (event->kind == EVENT_QUOTA) {
        scene_celebrate(scene);
        sparks_burst(&scene->sparks, PICTURE_PUFF, (Box){30, 420, 320, 140}, 12, 120);
    } else if (event->kind == EVENT_FAVOUR) {
        bouncer_feel(&scene->bouncer, event->favour.evicted > 0 ? MOOD_STERN : MOOD_EAGER);
        sparks_burst(&scene->sparks, PICTURE_SPARKLE, around_cat, 12, 190);
    } else if (event->kind == EVENT_PHASE) {
        sparks_burst(&scene->sparks, PICTURE_FLASH, box_grown(around_cat, 20), 8, 60);
    }
}

void scene_hear(Scene *scene, const Run *run, const Event *event) {
    if (event->kind == EVENT_OFFICE || event->kind == EVENT_CHOICE) {
        return;
    }
    react_to_extras(scene, event);
    if (event->kind == EVENT_CAT) {
        if (is_conjured((Trick)run->setup.rules.night.trick, &run->state.queue[0])) {
            sparks_burst(&scene->sparks, PICTURE_PUFF, around_cat, 10, 90);
        }
        scene->waiting_cat = event->cat;
        scene->waited = 0;
    } else if (event->kind == EVENT_CALL) {
        const Call *call = &event->call;
        const int spot =
            call->action == ACTION_ADMIT ? dancers_make_way(&scene->dancers, run_zone(run)) : 0;
        scene->waiting_cat = 0;
        leavers_add(&scene->leavers, &run->setup.rules, call, spot);
        react_to_call(scene, call, leaver_stays(&run->setup.rules, call));
        if (call_streak(&run->setup.rules, call) > 0) {
            scene_celebrate(scene);
            bouncer_feel(&scene->bouncer, MOOD_PROUD);
        }
    } else if (event->kind == EVENT_END) {
        scene_hush(scene);
        bouncer_feel(&scene->bouncer, run_ended_happily(run) ? MOOD_PROUD : MOOD_BEATEN);
        if (!run_ended_happily(run)) {
            speech_offer(&scene->speech, OCCASION_CLOSING, 0, 1);
        }
        return;
    }
    make_room(scene, run);
}

void scene_celebrate(Scene *scene) {
    sparks_fire_confetti(&scene->sparks, (Point){170, 560}, 45);
    sparks_fire_confetti(&scene->sparks, box_centre(DOORWAY), 45);
}

static void greet_higher_zone(Scene *scene) {
    sparks_burst(&scene->sparks, PICTURE_SPARKLE, around_sign, 14, 200);
    sparks_burst(&scene->sparks, PICTURE_STAR, box_grown(DOORWAY, -70), 8, 220);
    if (scene->club.zone == ZONE_4X) {
        scene_celebrate(scene);
    }
}

void scene_update(Scene *scene, float seconds) {
    const bool changed = club_update(&scene->club, scene->wanted_zone, seconds);
    if (changed && scene->club.zone > scene->club.zone_before) {
        greet_higher_zone(scene);
    }
    if (scene->club.zone == ZONE_4X) {
        sparks_rain_confetti(&scene->sparks, seconds);
    }
    scene->club.hour = approach(scene->club.hour, (float)scene->wanted_hour, seconds / 1.2f);
    scene->waited += seconds;
    if (scene->waiting_cat && scene->waited > patience_seconds) {
        speech_offer(&scene->speech, OCCASION_WAITING, scene->waiting_cat, 0);
        scene->waiting_cat = 0;
    }
    scene->bouncer.age += seconds;
    leavers_update(&scene->leavers, &scene->dancers, seconds * scene->pace);
    dancers_update(&scene->dancers, scene->club.zone, seconds);
    sparks_update(&scene->sparks, seconds);
    speech_update(&scene->speech, seconds);
}

static void draw_building(const Scene *scene, Canvas *canvas) {
    if (canvas->settings->accessibility.plain_background) {
        club_draw_plain(&scene->club, canvas);
    } else {
        club_draw(&scene->club, canvas);
        dancers_draw(&scene->dancers, canvas, scene->club.zone);
        leavers_draw_rope(&scene->leavers, canvas);
    }
}

static void draw_sign(const Scene *scene, Canvas *canvas) {
    if (!scene->sign_down && !canvas->settings->accessibility.plain_background) {
        club_draw_sign(canvas, scene->club.zone);
    }
}

void scene_draw_club(const Scene *scene, Canvas *canvas) {
    if (scene->blackout) {
        club_draw_blackout(canvas);
        return;
    }
    draw_building(scene, canvas);
    if (comfort_moves(canvas) && !canvas->settings->accessibility.plain_background) {
        sparks_draw(&scene->sparks, canvas);
    }
}

void scene_draw_bare(const Scene *scene, Canvas *canvas) {
    draw_building(scene, canvas);
    draw_sign(scene, canvas);
    bouncer_draw(&scene->bouncer, canvas, scene->club.zone);
}

void scene_draw_cats(const Scene *scene, Canvas *canvas, Queue queue) {
    if (comfort_moves(canvas)) {
        leavers_draw(&scene->leavers, canvas);
    } else if (queue.step < 1) {
        leavers_draw_still(&scene->leavers, canvas);
        queue.step = 0;
    }
    if (!scene->blackout) {
        draw_sign(scene, canvas); // a cat that is thrown out flies behind it
    }
    queue.rushed = scene_is_rushed(scene);
    (queue.cramped ? queue_draw_cramped : queue_draw)(canvas, queue, scene->club.zone,
                                                      scene->blackout);
    leavers_draw_marks(&scene->leavers, canvas);
    picture_place(canvas, PICTURE_CLIPBOARD);
}

void scene_draw_bouncer(const Scene *scene, Canvas *canvas) {
    bouncer_draw(&scene->bouncer, canvas, scene->club.zone);
    if (!scene->quiet) {
        speech_draw(&scene->speech, canvas);
    }
}
