#include "parts.h"

#include "places.h"
#include "view/comfort.h"
#include "view/panel.h"
#include "view/pictures.h"

static const float eviction_seconds = 0.9f;

static void draw_heads(Canvas *canvas, const Arrival *arrival, Face face, Box seat) {
    static const float shares[SIZE_COUNT] = {
        [SIZE_KITTEN] = 0.8f, [SIZE_CAT] = 1, [SIZE_CHONK] = 1.18f};
    const float size = fminf(seat.w, seat.h) * (arrival->partner ? 0.78f : shares[arrival->size]);
    const Point middle = point_moved(box_centre(seat), 0, -4);
    const float apart = arrival->partner ? seat.w * 0.2f : 0;
    if (arrival->partner) {
        cat_draw_portrait(canvas, arrival->partner, face,
                          box_around(point_moved(middle, -apart, -3), size, size));
    }
    cat_draw_portrait(canvas, arrival->cat, face,
                      box_around(point_moved(middle, apart, 0), size, size));
}

// One for a kitten and three for a chonk, as heads this small are hard to compare.
static void draw_size_pips(Canvas *canvas, CatSize size, Box seat) {
    const int pips = size == SIZE_KITTEN ? 1 : size == SIZE_CAT ? 2 : 3;
    const Point middle = point_moved(box_foot(seat), 0, -4);
    panel_draw(canvas, box_around(middle, 9 * (float)pips + 5, 12),
               (PanelStyle){.radius = PILL, .fill = INK});
    for (int i = 0; i < pips; i++) {
        const Point at = point_moved(middle, 9 * (float)i - 4.5f * (float)(pips - 1), 0);
        panel_draw(canvas, box_around(at, 7, 7), (PanelStyle){.radius = PILL, .fill = CYAN});
    }
}

static void draw_guest(Canvas *canvas, const Seated *guest, Box seat, bool last, float age) {
    const float drop = 1 - ease_spring(comfort_progress(canvas, age, 0, 0.3f));
    panel_draw(canvas, seat, (PanelStyle){12, guest->crasher ? RED : VIOLET, GOLD, last ? 3 : 0});
    draw_heads(canvas, &guest->arrival, guest->crasher ? FACE_SMUG : FACE_JOY,
               box_moved(seat, 0, -26 * drop));
    draw_size_pips(canvas, guest->arrival.size, seat);
    if (guest->crasher) {
        const Point corner = {seat.x + 9, seat.y + 9};
        panel_draw(canvas, box_around(corner, 22, 22), (PanelStyle){PILL, RED, WHITE, 2});
        picture_draw_posed(canvas, PICTURE_CROSS, corner, (Pose){.scale = 0.5f});
    }
}

// They are tossed up, and out past the edge of the window.
static void draw_evicted(const RoomView *view, Canvas *canvas, const Run *run) {
    const float t = comfort_progress(canvas, view->since_evicted, 0, eviction_seconds);
    const Box window = canvas_window(canvas);
    for (int i = 0; t < 1 && i < view->evicted_count; i++) {
        const Box seat = seat_box(run, view->evicted[i].seat);
        draw_heads(canvas, &view->evicted[i].guest.arrival, FACE_OUTRAGED,
                   box_moved(box_grown(seat, 12), (window.x + window.w + 40 - seat.x) * t,
                             190 * t * t - 70 * arch(t)));
    }
}

void seats_draw(const RoomView *view, Canvas *canvas, const Run *run) {
    const Room *room = &run->state.seating.room;
    for (int i = 0; i < room->seats; i++) {
        const Box seat = seat_box(run, i);
        const bool last = i == room->taken - 1;
        if (i < room->taken) {
            draw_guest(canvas, &room->seated[i], seat, last, last ? view->since_seated : LONG_AGO);
        } else {
            panel_draw(canvas, seat, (PanelStyle){.radius = 12, .fill = PLUM});
            picture_draw_posed(canvas, PICTURE_SEAT, box_centre(seat),
                               (Pose){fminf(seat.w, seat.h) / 68, .fade = 0.35f});
        }
    }
    draw_evicted(view, canvas, run);
}
