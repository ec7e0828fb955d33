#include "parts.h"

#include "base/words.h"
#include "places.h"
#include "view/cards.h"
#include "view/club.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { QUEUE_TAG_Y = 604 };

static void draw_queue_tag(Canvas *canvas, const CatPose *cat, int64_t value, bool bribes) {
    const Point at = {cat->feet.x, QUEUE_TAG_Y};
    const Pose pose = {.scale = 1, .fade = cat->fade};
    picture_draw_posed(canvas, PICTURE_SMALL_PRICE_TAG, at, pose);
    text_draw_squeezed(canvas, point_moved(at, bribes ? 10 : 7, 0), bribes ? 66 : 76,
                       text_centred(TEXT_LARGE, INK), phrase("%s", points_shown_tiny(value).text),
                       pose);
    if (bribes) {
        const Point end = point_moved(at, -42, 0);
        panel_draw_posed(canvas, end, 42, 42, (PanelStyle){PILL, GREEN, WHITE, 3}, pose);
        picture_draw_posed(canvas, PICTURE_FISH_COIN, end, (Pose){0.85f, .fade = pose.fade});
    }
}

// It is off the cat and has its name on it, so that it is never taken for a fish that is held.
static void draw_bribe(Canvas *canvas, int fish, Pose pose) {
    const Point middle = box_centre(DOOR_BRIBE);
    const float wag = wave(canvas->seconds * 1.5);
    picture_draw_posed(canvas, PICTURE_BRIBE, point_moved(middle, -22 + 3 * wag, -56 * pose.scale),
                       pose);
    panel_draw_posed(canvas, middle, DOOR_BRIBE.w, DOOR_BRIBE.h, (PanelStyle){16, GREEN, WHITE, 3},
                     pose);
    text_draw_squeezed(canvas, point_moved(middle, 0, -14), 68, text_centred(TEXT_SMALL, WHITE),
                       phrase("BRIBE"), pose);
    text_draw_squeezed(canvas, point_moved(middle, -18, 13), 34, text_centred(TEXT_BODY, WHITE),
                       phrase("+%d", fish), pose);
    picture_draw_posed(canvas, PICTURE_FISH_COIN, point_moved(middle, 18, 13), pose);
}

static void draw_what_it_pays(Canvas *canvas, const Run *run, int64_t value, Pose pose) {
    const Point middle = {DOOR_TAG.x + DOOR_TAG.w + 43, box_centre(DOOR_TAG).y - 8};
    const int times = run_boost(run).meter;
    panel_draw(canvas, box_around(middle, 84, 64), (PanelStyle){16, NIGHT, VIOLET, 2});
    text_draw_squeezed(canvas, point_moved(middle, 0, -14), 78,
                       text_centred(TEXT_SMALL, zone_colour(run_zone(run))), phrase("×%d =", times),
                       pose);
    text_draw_squeezed(canvas, point_moved(middle, 0, 12), 76, text_centred(TEXT_LARGE, WHITE),
                       phrase("%s", points_shown_tiny(points_times(value, times)).text), pose);
}

// Only its figures come and go. So bright a card would flash, if it left with each cat.
static void draw_door_tag(Canvas *canvas, const Run *run, Queue queue) {
    const Pose pose = {.scale = ease_spring(comfort_progress(canvas, queue.step, 0.5f, 1)),
                       .fleeting = queue.step < 1};
    picture_draw(canvas, PICTURE_PRICE_TAG, box_centre(DOOR_TAG));
    text_draw_squeezed(canvas, point_moved(box_centre(DOOR_TAG), 12, 0), 146,
                       text_centred(TEXT_TITLE, INK),
                       phrase("%s", points_shown_tiny(queue.tags[0]).text), pose);
    draw_what_it_pays(canvas, run, queue.tags[0], pose);
    if (queue.arrivals[0].bribe > 0) {
        draw_bribe(canvas, queue.arrivals[0].bribe, pose);
    }
}

void price_tags_draw(Canvas *canvas, const Run *run, Queue queue) {
    if (!queue.arrivals || !queue.tags || run->state.ending != ENDING_NONE) {
        return;
    }
    for (int place = queue.step > 0; place < QUEUE_LENGTH; place++) {
        const Arrival *arrival = &queue.arrivals[place];
        if (arrival->cat && !run_is_dark(&run->setup.rules, &run->state)) {
            const CatPose cat = queue_pose(canvas, queue, place, ZONE_1X);
            draw_queue_tag(canvas, &cat, queue.tags[place], arrival->bribe > 0);
        }
    }
    if (run->state.tick > 0 || queue.step > 0) {
        draw_door_tag(canvas, run, queue);
    }
}
