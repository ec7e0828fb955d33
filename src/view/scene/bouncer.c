#include "view/bouncer.h"

#include "view/comfort.h"
#include "view/motion.h"
#include "view/pictures.h"

typedef struct {
    Picture head;
    Picture arm;
    float seconds;
    Point jerk; // how far the head moves as the mood strikes
} Gesture;

static const Gesture gestures[] = {
    [MOOD_WELCOME] = {PICTURE_HEAD_NOD, PICTURE_ARM_WELCOME, 0.45f, {0, 10}},
    [MOOD_STERN] = {PICTURE_HEAD_STERN, PICTURE_ARM_STOP, 0.45f, {-9, 2}},
    [MOOD_OOPS] = {PICTURE_HEAD_OOPS, PICTURE_ARM_HOLD, 1.1f, {5, -12}},
    [MOOD_PROUD] = {PICTURE_HEAD_PARTY, PICTURE_ARM_WELCOME, 4, {0, -12}},
    [MOOD_BEATEN] = {PICTURE_HEAD_SAD, PICTURE_ARM_HOLD, 6, {0, 8}},
    [MOOD_EAGER] = {PICTURE_HEAD_EAGER, PICTURE_ARM_HOLD, 1.5f, {0, -10}},
    [MOOD_FED] = {PICTURE_HEAD_CHOMP, PICTURE_ARM_WELCOME, 0.9f, {0, -22}},
};

void bouncer_feel(Bouncer *bouncer, Mood mood) {
    *bouncer = (Bouncer){mood, 0, gestures[mood].seconds};
}

static Gesture resting_gesture(const Canvas *canvas, Zone zone) {
    Gesture gesture = {.head = PICTURE_HEAD_IDLE, .arm = PICTURE_ARM_HOLD};
    if (zone == ZONE_DANGER) {
        gesture.head = PICTURE_HEAD_WORRIED;
    } else if (zone == ZONE_4X) {
        gesture.head = PICTURE_HEAD_PARTY;
    } else if (comfort_moves(canvas) && phase(canvas->seconds / 4.3) < 0.04f) {
        gesture.head = PICTURE_HEAD_BLINK;
    }
    return gesture;
}

void bouncer_draw_head(Canvas *canvas, Picture head, Point moved) {
    picture_draw(canvas, head, moved);
    sprite_draw(canvas, dress_sprite(canvas, DRESS_HAT, ""), moved);
}

void bouncer_draw(const Bouncer *bouncer, Canvas *canvas, Zone zone) {
    const Gesture gesture =
        bouncer->age < bouncer->lasts ? gestures[bouncer->mood] : resting_gesture(canvas, zone);
    const float jerk = arch(comfort_progress(canvas, bouncer->age, 0, 0.3f));
    const float breath = 1.5f * wave(canvas->seconds / 3.4);
    const float groove = zone >= ZONE_3X ? 5 * (1 - bounce(canvas->beats)) : 0;
    picture_draw(canvas, PICTURE_BOUNCER, (Point){0, breath / 2});
    sprite_draw(canvas, dress_sprite(canvas, DRESS_OUTFIT, ""), (Point){0, breath / 2});
    bouncer_draw_head(canvas, gesture.head,
                      (Point){gesture.jerk.x * jerk, gesture.jerk.y * jerk + breath + groove});
    picture_draw(canvas, gesture.arm,
                 gesture.arm == PICTURE_ARM_HOLD ? (Point){0, 0} : (Point){0, 26 - 8 * jerk});
}
