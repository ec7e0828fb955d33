#include "view/bouncer.h"

#include "view/comfort.h"
#include "view/motion.h"
#include "view/pictures.h"

typedef struct {
    Picture head;
    Picture arm;
    float seconds;
    Point jerk; // how far the head moves as the mood strikes
} Act;

static const Act acts[] = {
    [MOOD_WELCOME] = {PICTURE_HEAD_NOD, PICTURE_ARM_WELCOME, 0.45f, {0, 10}},
    [MOOD_STERN] = {PICTURE_HEAD_STERN, PICTURE_ARM_STOP, 0.45f, {-9, 2}},
    [MOOD_OOPS] = {PICTURE_HEAD_OOPS, PICTURE_ARM_HOLD, 1.1f, {5, -12}},
    [MOOD_PROUD] = {PICTURE_HEAD_PARTY, PICTURE_ARM_WELCOME, 4, {0, -12}},
    [MOOD_BEATEN] = {PICTURE_HEAD_SAD, PICTURE_ARM_HOLD, 6, {0, 8}},
    [MOOD_EAGER] = {PICTURE_HEAD_EAGER, PICTURE_ARM_HOLD, 1.5f, {0, -10}},
    [MOOD_FED] = {PICTURE_HEAD_CHOMP, PICTURE_ARM_WELCOME, 0.9f, {0, -22}},
};

void bouncer_feel(Bouncer *bouncer, Mood mood) {
    *bouncer = (Bouncer){mood, 0, acts[mood].seconds};
}

static Act resting_act(const Canvas *canvas, Zone zone) {
    Act act = {.head = PICTURE_HEAD_IDLE, .arm = PICTURE_ARM_HOLD};
    if (zone == ZONE_DANGER) {
        act.head = PICTURE_HEAD_WORRIED;
    } else if (zone == ZONE_4X) {
        act.head = PICTURE_HEAD_PARTY;
    } else if (comfort_moves(canvas) && phase(canvas->seconds / 4.3) < 0.04f) {
        act.head = PICTURE_HEAD_BLINK;
    }
    return act;
}

void bouncer_draw(const Bouncer *bouncer, Canvas *canvas, Zone zone) {
    const Act act = bouncer->age < bouncer->lasts ? acts[bouncer->mood] : resting_act(canvas, zone);
    const float jerk = arch(comfort_progress(canvas, bouncer->age, 0, 0.3f));
    const float breath = 1.5f * wave(canvas->seconds / 3.4);
    const float groove = zone >= ZONE_3X ? 5 * (1 - bounce(canvas->beats)) : 0;
    picture_draw(canvas, PICTURE_BOUNCER, (Point){0, breath / 2});
    picture_draw(canvas, act.head, (Point){act.jerk.x * jerk, act.jerk.y * jerk + breath + groove});
    picture_draw(canvas, act.arm, (Point){0, act.arm == PICTURE_ARM_HOLD ? 0 : 8 - 8 * jerk});
}
