#include "view/leavers.h"

#include "view/comfort.h"
#include "view/layout.h"
#include "view/marks.h"
#include "view/motion.h"
#include "view/pictures.h"

static const float trip_seconds = 0.65f;
// Of a trip. The frame that answers a press shows only the cat's new face, and so is quick.
static const float first_step = 0.035f;
static const float rush_seconds = 0.36f; // between calls

static float trip_progress(const Leaver *leaver) {
    return progress(leaver->age - leaver->stays, 0, trip_seconds);
}

float leaver_stays(const Rules *rules, const Call *call) {
    return call->right ? 0 : (float)rules->door.stumble_ms / THOUSAND;
}

void leavers_add(Leavers *leavers, const Rules *rules, const Call *call, int spot) {
    const Leaver *last = &leavers->items[leavers->newest];
    // A headliner who is sent away is next in line, and there is only one of him.
    const bool vanishes = is_conjured((Trick)rules->night.trick, &call->arrival) ||
                          (call->arrival.finale && call->action != ACTION_ADMIT);
    const bool rushed = vanishes || (call->right && last->present && last->age < rush_seconds);
    const float stays = rushed && call->right ? (float)rules->door.between_ms / THOUSAND
                                              : leaver_stays(rules, call);
    leavers->newest = (leavers->newest + 1) % LEAVERS_MAX;
    leavers->items[leavers->newest] =
        (Leaver){*call, .present = true, .rushed = rushed, .stays = stays, .spot = spot};
}

void leavers_update(Leavers *leavers, Dancers *dancers, float seconds) {
    for (int i = 0; i < LEAVERS_MAX; i++) {
        Leaver *leaver = &leavers->items[i];
        leaver->age += seconds;
        if (leaver->present && trip_progress(leaver) == 1) {
            leaver->present = false;
            if (leaver->call.action == ACTION_ADMIT) {
                // A cat with a name will be back in the queue.
                dancers_join(dancers, leaver->spot,
                             leaver->call.arrival.role == ROLE_GUEST ? leaver->call.cat : 0);
            }
        }
    }
}

void leavers_draw_rope(const Leavers *leavers, Canvas *canvas) {
    const Leaver *newest = &leavers->items[leavers->newest];
    if (!newest->present || trip_progress(newest) > 0.5f) {
        picture_place(canvas, PICTURE_ROPE_CLOSED);
    } else if (newest->call.action == ACTION_ADMIT) {
        picture_place(canvas, PICTURE_ROPE_OPEN);
    } else {
        const float twang = 7 * comfort_shake(canvas, newest->age, 14, 0.3f);
        picture_draw(canvas, PICTURE_ROPE_TAUT, (Point){0, twang});
    }
}

static CatPose pose_at_door(const Leaver *leaver, const Canvas *canvas) {
    const Call *call = &leaver->call;
    const bool admitted = call->action == ACTION_ADMIT;
    const bool staying = trip_progress(leaver) == 0;
    Face face = admitted ? FACE_JOY : FACE_OUTRAGED;
    if (!call->right) {
        face = !admitted ? FACE_SAD : staying ? FACE_CAUGHT : FACE_SMUG;
    } else if (call->passed_over) {
        face = FACE_BLINK;
    }
    return cat_dressed_as(cat_idle(canvas, call->cat, DOOR_SPOT, CAT_AT_DOOR, face),
                          &call->arrival);
}

// Struts behind the clipboard and up the steps.
static void draw_going_in(const Leaver *leaver, Canvas *canvas, CatPose pose, float t) {
    const float along = 1 - (1 - t) * (1 - t);
    const Point spot = dancers_spot(leaver->spot);
    pose.feet = (Point){mix(DOOR_SPOT.x, spot.x, along), mix(DOOR_SPOT.y, spot.y, t * t)};
    pose.scale = mix(CAT_AT_DOOR, CAT_DANCING, along);
    pose.lift = 34 * pose.scale * bounce(t * 3);
    cat_draw(canvas, &pose);
}

// Sails off over the queue, and its hat comes after.
static void draw_thrown_out(Canvas *canvas, CatPose pose, float t) {
    const int hat = catalogue_worn(canvas->catalogue, pose.cat, SLOT_HAT);
    const float along = 1 - (1 - t) * (1 - t);
    pose.feet = (Point){mix(DOOR_SPOT.x, canvas_window(canvas).x - 70, along),
                        mix(DOOR_SPOT.y, 370, along) - 110 * arch(along)};
    pose.scale = mix(CAT_AT_DOOR, CAT_QUEUING, progress(along, 0, 0.55f));
    pose.lean = -0.5f * progress(along, 0.55f, 1);
    pose.swish = wave(t * 4);
    pose.cat &= ~canvas->catalogue->in_slot[SLOT_HAT];
    cat_draw(canvas, &pose);
    if (hat != NO_ATTRIBUTE) {
        const Point at = {mix(DOOR_SPOT.x, canvas_window(canvas).x - 50, (along + t) / 2),
                          mix(190, 270, t) - 90 * arch(t)};
        const float size = mix(130, 70, along);
        cat_draw_attribute(canvas, hat, box_around(at, size, size), -500 * t);
    }
}

// Trails away behind the queue.
static void draw_slinking_off(Canvas *canvas, CatPose pose, float t) {
    const float along = ease_out(t);
    pose.feet = point_mix(DOOR_SPOT, (Point){150, 520}, along);
    pose.scale = mix(CAT_AT_DOOR, CAT_DANCING, along);
    pose.fade = progress(t, 0.15f, 0.5f);
    pose.nod = 2;
    cat_draw(canvas, &pose);
}

// Stalks off with its eyes shut and its nose in the air: it never wanted to come in.
static void draw_flouncing_off(Canvas *canvas, CatPose pose, float t) {
    const float along = ease_out(t);
    pose.feet = point_mix(DOOR_SPOT, (Point){110, 470}, along);
    pose.scale = mix(CAT_AT_DOOR, CAT_DANCING, along);
    pose.lift = 40 * pose.scale * bounce(t * 4);
    pose.fade = progress(t, 0.6f, 1);
    cat_draw(canvas, &pose);
}

void leavers_draw(const Leavers *leavers, Canvas *canvas) {
    for (int i = 1; i <= LEAVERS_MAX; i++) {
        const Leaver *leaver = &leavers->items[(leavers->newest + i) % LEAVERS_MAX];
        if (!leaver->present || (leaver->rushed && leaver->age > leaver->stays)) {
            continue;
        }
        CatPose pose = pose_at_door(leaver, canvas);
        const float t = trip_progress(leaver);
        pose.in_transit = t > 0;
        if (t < first_step) {
            cat_draw_shadow(canvas, &pose);
            cat_draw(canvas, &pose);
        } else if (leaver->call.action == ACTION_ADMIT) {
            draw_going_in(leaver, canvas, pose, t);
        } else if (leaver->call.passed_over) {
            draw_flouncing_off(canvas, pose, t);
        } else if (leaver->call.right) {
            draw_thrown_out(canvas, pose, t);
        } else {
            draw_slinking_off(canvas, pose, t);
        }
    }
}

void leavers_draw_still(const Leavers *leavers, Canvas *canvas) {
    const Leaver *newest = &leavers->items[leavers->newest];
    if (newest->present && trip_progress(newest) < 0.55f) {
        const CatPose pose = pose_at_door(newest, canvas);
        cat_draw_shadow(canvas, &pose);
        cat_draw(canvas, &pose);
    }
}

void leavers_draw_marks(const Leavers *leavers, Canvas *canvas) {
    const Leaver *newest = &leavers->items[leavers->newest];
    if (newest->present && !newest->call.right && newest->age < newest->stays) {
        const CatPose both = pose_at_door(newest, canvas);
        const CatPose pose = cat_member(&both, newest->call.cat);
        marks_draw_on_cat(canvas, &pose, newest->call.verdict, newest->age);
    }
}
