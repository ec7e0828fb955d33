#include "view/queue.h"

#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/text.h"

Queue queue_of_run(const Run *run, float tick_fraction) {
    const float walk_ticks = (float)int_max(ticks_from_ms(run->setup.rules.door.between_ms), 1);
    const float ticks_left = (float)run->state.shut_ticks - tick_fraction;
    return (Queue){run->state.queue, .step = 1 - progress(ticks_left, 0, walk_ticks),
                   .tags = run->state.queue_tags};
}

static Point place_spot(Queue queue, int place) {
    return place == 0 ? DOOR_SPOT : (Point){444 - 126 * (float)place, 585 + queue.drop};
}

CatPose queue_pose(const Canvas *canvas, Queue queue, int place, Zone zone) {
    // Cats that slid past so often would flash, so in a rush they change places at once.
    if (queue.rushed && queue.step > 0 && place > 0) {
        queue.step = 1;
    }
    const float along = ease_in_out(queue.step);
    const Point feet = point_mix(place_spot(queue, place + 1), place_spot(queue, place), along);
    const bool at_door = place == 0 && queue.step > 0;
    // The first and last of the growing are not worth drawing stretched.
    const float grown = progress(along, 0.06f, 0.94f);
    CatPose pose = cat_idle(canvas, queue.arrivals[place].cat, feet,
                            at_door ? mix(CAT_QUEUING, CAT_AT_DOOR, grown) : CAT_QUEUING,
                            at_door ? FACE_HOPEFUL : FACE_CALM);
    pose = cat_dressed_as(pose, &queue.arrivals[place]);
    pose.feet.x += at_door ? queue.pulled : 0;
    pose.lift = (at_door ? 22.0f : 9.0f) * arch(queue.step);
    // In a wide window the last cat has no edge to come in from.
    const bool appears = place == QUEUE_LENGTH - 1 && canvas_window(canvas).x < 0;
    pose.fade = appears ? 1 - progress(along, 0, 0.5f) : 0;
    if (at_door && queue.rushed && queue.step < 1) {
        pose.fade = 1;
    }
    pose.in_transit = queue.step > 0 && queue.step < 1;
    if (zone >= ZONE_3X) {
        pose.nod = (at_door ? 0.9f : 1.8f) * (1 - bounce(canvas->beats));
    }
    if (zone == ZONE_4X) {
        pose.swish = wave(canvas->beats / 2);
    }
    if (zone == ZONE_4X && !at_door) {
        pose.lift += 6 * bounce(canvas->beats);
        pose.lean = 0.035f * wave(canvas->beats / 2 + 0.25);
    }
    return pose;
}

// A signpost ahead of the first cat of a new list, tall enough to hide nobody.
static void draw_list_marker(Canvas *canvas, Queue queue, int place) {
    const float along = ease_in_out(queue.step);
    const float x =
        mix(place_spot(queue, place + 1).x, place_spot(queue, place + 1).x + 126, along);
    const float fade = place == 0 ? along : place == QUEUE_LENGTH - 1 ? 1 - along : 0;
    picture_draw_posed(canvas, PICTURE_NEW_LIST,
                       (Point){x + 58, 450 + queue.drop + 3 * wave(canvas->seconds)},
                       (Pose){.scale = 1, .fade = fade});
}

void queue_redraw_marker(Canvas *canvas, Queue queue) {
    canvas_clip(canvas, (Box){0, 0, ALCOVE.x, 376}); // its pole stays behind the cats
    for (int place = 0; place < QUEUE_LENGTH; place++) {
        if (queue.arrivals[place].brings_list) {
            draw_list_marker(canvas, queue, place);
        }
    }
    canvas_unclip(canvas);
}

// From the front of the line back, so that what a cat holds lies over the tail ahead of it, and the
// cat at the door last of all.
void queue_draw(Canvas *canvas, Queue queue, Zone zone, bool dark) {
    const int first = queue.step > 0 ? 1 : 0;
    for (int i = 0; queue.arrivals && i < QUEUE_LENGTH; i++) {
        const int place = (first + i) % QUEUE_LENGTH;
        const CatPose pose = queue_pose(canvas, queue, place, zone);
        if (queue.arrivals[place].brings_list) {
            draw_list_marker(canvas, queue, place);
        }
        if (!pose.cat || pose.fade == 1) {
            continue; // it is out of sight, or the queue has run out
        }
        if (dark && (place > 0 || queue.step == 0)) {
            picture_draw_posed(canvas, PICTURE_EYES, point_moved(pose.feet, 0, -122 - pose.lift),
                               (Pose){.scale = pose.face == FACE_BLINK ? 0 : 1, .fade = pose.fade});
        } else if (is_conjured(canvas->star, &queue.arrivals[place]) &&
                   (place > 0 || queue.step == 0)) {
            picture_draw_posed(canvas, PICTURE_TRUNK, pose.feet,
                               (Pose){.scale = 1, .fade = pose.fade});
        } else {
            cat_draw_shadow(canvas, &pose);
            cat_draw(canvas, &pose);
        }
    }
    if (!dark && !canvas->settings->accessibility.plain_background) {
        picture_draw(canvas, PICTURE_QUEUE_ROPE, (Point){0, queue.drop});
    }
}

static void draw_small(Canvas *canvas, const Arrival *arrival, Point feet, bool dark) {
    const CatPose pose = cat_idle(canvas, arrival->cat, feet, CAT_DANCING, FACE_CALM);
    if (dark) {
        picture_draw_posed(canvas, PICTURE_EYES, point_moved(feet, 0, -56), (Pose){.scale = 0.6f});
    } else {
        cat_draw(canvas, &pose);
    }
    if (arrival->brings_list) {
        const Box tag = box_around(point_moved(feet, 0, -9), 84, 24);
        panel_draw(canvas, tag, (PanelStyle){8, GOLD, INK, 2});
        text_draw_fitted(canvas, box_centre(tag), tag.w - 4, text_centred(TEXT_CRAMPED, INK),
                         phrase("New list"));
    }
}

// The small ones change places at once. Beside a cat that walks, more movement would only distract.
void queue_draw_cramped(Canvas *canvas, Queue queue, Zone zone, bool dark) {
    const int first = queue.step > 0 ? 1 : 0;
    if (!queue.arrivals) {
        return;
    }
    const CatPose pose = queue_pose(canvas, queue, 0, zone);
    if (first == 1 && pose.fade < 1) {
        cat_draw_shadow(canvas, &pose);
        cat_draw(canvas, &pose);
    }
    for (int place = 0; place < QUEUE_LENGTH - 1; place++) {
        draw_small(canvas, &queue.arrivals[first + place], (Point){582 - 80 * (float)place, 716},
                   dark);
    }
}
