// The outside of the club, with everyone in it. One scene lasts through all the screens, so the
// party that a run ends on is still there behind its report. It only listens to a run, and draws on
// random streams of its own.
#pragma once

#include "view/bouncer.h"
#include "view/club.h"
#include "view/leavers.h"
#include "view/queue.h"
#include "view/sparks.h"
#include "view/speech.h"

typedef struct {
    Zone wanted_zone; // screens set this, and the club follows when it may
    int wanted_hour;  // likewise
    float pace;       // of the cats who are leaving; 1 unless a replay is sped up or paused
    bool blackout;    // only the torch's light
    bool sign_down;   // something else hangs in its place
    bool quiet;       // nobody speaks
    Club club;
    Dancers dancers;
    Leavers leavers;
    Sparks sparks;
    Speech speech;
    Bouncer bouncer;
    AttributeSet waiting_cat; // at the door, and yet to remark on it
    float waited;             // seconds
} Scene;

// The banter is borrowed.
void scene_start(Scene *scene, const Banter *banter, Zone zone, uint64_t seed);

// Sends everybody home and sets the lights, ahead of a new run.
void scene_clear(Scene *scene, Zone zone);

// Ends what is being said, and what the cat at the door was about to say.
void scene_hush(Scene *scene);

void scene_hear(Scene *scene, const Run *run, const Event *event);
void scene_celebrate(Scene *scene);

// 1, 2 or 3 for the combos that are celebrated, and 0 for any other.
static inline int combo_streak(int combo) {
    return combo == 25 ? 1 : combo == 50 ? 2 : combo > 0 && combo % 100 == 0 ? 3 : 0;
}

// Of a call that has just made such a combo, under rules that count them.
static inline int call_streak(const Rules *rules, const Call *call) {
    return rules->combo.bonus > 0 && call->combo > call->combo_before ? combo_streak(call->combo)
                                                                      : 0;
}

static inline bool ending_is_happy(Ending ending) {
    return ending == ENDING_TIME || ending == ENDING_CLEARED || ending == ENDING_SHUT;
}

// Where there is a rent, that decides it, however the night ended.
static inline bool run_ended_happily(const Run *run) {
    return rules_have_seats(&run->setup.rules) ? run_has_made_rent(run)
                                               : ending_is_happy(run->state.ending);
}

void scene_update(Scene *scene, float seconds);

// Whether the calls are coming too fast for the cats to be shown walking.
static inline bool scene_is_rushed(const Scene *scene) {
    return scene->leavers.items[scene->leavers.newest].rushed;
}

// The three layers, back to front. They fill the window, or the box that the canvas has entered.
// What a screen draws between the first two cannot cover a cat.
void scene_draw_club(const Scene *scene, Canvas *canvas);
void scene_draw_cats(const Scene *scene, Canvas *canvas, Queue queue); // sign and clipboard too
void scene_draw_bouncer(const Scene *scene, Canvas *canvas);           // and the speech bubble

// In place of all three, behind a sheet: the club and the bouncer, with nothing left of a run.
void scene_draw_bare(const Scene *scene, Canvas *canvas);
