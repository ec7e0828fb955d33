#include "parts.h"

#include "base/language.h"
#include "base/words.h"
#include "places.h"
#include "playthrough/residency.h"
#include "view/cards.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/layout.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

enum { BONUS_MARKS_MAX = 6 };

static const float fish_seconds = 1.4f;
static const float cheer_seconds = 1.6f;

static void draw_heading(const RoomView *view, Canvas *canvas, const Run *run, Box row) {
    const Point coin = box_centre(cut_right(&row, 36));
    const Pose swell = comfort_swell(canvas, view->since_fish, 0.5f, 0.35f);
    const bool gaining = view->since_fish < fish_seconds;
    const Box count = cut_right(&row, 48);
    picture_draw_posed(canvas, PICTURE_FISH_COIN, coin, swell);
    text_draw_squeezed(canvas, (Point){count.x + count.w - 3, coin.y}, count.w - 3,
                       text_right(TEXT_BODY, gaining ? LIME : WHITE),
                       gaining ? phrase("+%d", view->fish_gained) : phrase("%d", view->fish),
                       swell);
    text_draw_squeezed(canvas, (Point){row.x, coin.y}, row.w, text_left(TEXT_SMALL, LILAC),
                       night_number_text(&run->setup), (Pose){.scale = 1});
}

static void draw_figures(const RoomView *view, Canvas *canvas, const Run *run, Box row) {
    const float y = box_centre(row).y - 1;
    text_draw_rolling(canvas, (Point){row.x, y}, row.w * 0.48f,
                      text_left(TEXT_TITLE, view->rent_met ? LIME : GOLD),
                      phrase("%s", points_shown_tiny(view->takings).text),
                      comfort_swell(canvas, view->since_landed, 0.25f, 0.25f));
    text_draw_squeezed(
        canvas, (Point){row.x + row.w, y + 3}, row.w * 0.5f, text_right(TEXT_BODY, WHITE),
        phrase("Rent %s", points_shown_tiny(run->setup.terms.rent).text), (Pose){.scale = 1});
}

static void fill_gauge(Canvas *canvas, Box gauge, double share, Colour colour) {
    canvas_clip(canvas, (Box){gauge.x, gauge.y, gauge.w * (float)fmin(share, 1), gauge.h});
    panel_draw(canvas, gauge, (PanelStyle){.radius = PILL, .fill = colour});
    canvas_unclip(canvas);
}

// Once the rent is met the gauge draws back, to make room for the bonuses.
static void draw_gauge(const RoomView *view, Canvas *canvas, const Run *run, Box gauge) {
    const int bonuses = run->setup.rules.office.bonus_most;
    const double rent = fmax((double)run->setup.terms.rent, 1);
    const float widened =
        view->rent_met ? ease_in_out(comfort_progress(canvas, view->since_rent_met, 0.5f, 1)) : 0;
    const double last = fmax((double)bonus_threshold(&run->setup, bonuses) * 1.06, rent);
    const double full = bonuses > 0 ? rent + (last - rent) * widened : rent;
    panel_draw(canvas, gauge, (PanelStyle){.radius = PILL, .fill = VIOLET});
    fill_gauge(canvas, gauge, (double)view->takings / full, GOLD);
    if (!view->rent_met) {
        return;
    }
    fill_gauge(canvas, gauge, rent / full, GREEN);
    const float middle = box_centre(gauge).y;
    picture_draw_posed(canvas, PICTURE_TICK,
                       (Point){gauge.x + gauge.w * (float)(rent / full) / 2, middle},
                       (Pose){.scale = 0.7f});
    for (int bonus = 1; widened == 1 && bonuses <= BONUS_MARKS_MAX && bonus <= bonuses; bonus++) {
        const int64_t threshold = bonus_threshold(&run->setup, bonus);
        const Point at = {gauge.x + gauge.w * (float)((double)threshold / full), middle};
        const bool earned = view->takings >= threshold;
        panel_draw(canvas, box_around(at, 28, 28),
                   (PanelStyle){PILL, earned ? GREEN : NIGHT, earned ? WHITE : LILAC, 2});
        picture_draw_posed(canvas, PICTURE_FISH_COIN, at, (Pose){0.6f, .fade = earned ? 0 : 0.5f});
    }
}

static Phrase bonus_outlook(const RoomView *view, const Run *run) {
    const int bonuses = run->setup.rules.office.bonus_most;
    for (int bonus = 1; view->since_rent_met > cheer_seconds && bonus <= bonuses; bonus++) {
        const int64_t threshold = bonus_threshold(&run->setup, bonus);
        if (view->takings < threshold) {
            return phrase("Bonus fish at %s", points_shown_tiny(threshold).text);
        }
    }
    return view->since_rent_met > cheer_seconds && bonuses > 0 ? phrase("Top bonus earned!")
                                                               : phrase("Rent made!");
}

// By the run's own takings, as the seat is shown taken at once.
static Phrase rent_outlook(const Run *run) {
    const int64_t owed = run->setup.terms.rent - run->state.seating.takings;
    const int seats = room_empty_seats(&run->state.seating.room);
    if (owed <= 0) {
        return phrase("Counting up");
    }
    return seats > 0 && run->state.ending == ENDING_NONE
               ? phrase("Need %s a seat", points_shown_tiny((owed - 1) / seats + 1).text)
               : phrase("%s short", points_shown_tiny(owed).text);
}

void takings_draw(const RoomView *view, Canvas *canvas, const Run *run) {
    const RoomCard card = room_card(run);
    panel_draw(canvas, card.card, (PanelStyle){18, NIGHT, view->rent_met ? LIME : GOLD, 3});
    draw_heading(view, canvas, run, card.heading);
    draw_figures(view, canvas, run, card.figures);
    draw_gauge(view, canvas, run, card.gauge);
    text_draw_squeezed(canvas, point_moved(box_centre(card.outlook), 0, 1), card.outlook.w,
                       text_centred(TEXT_SMALL, view->rent_met ? LIME : WHITE),
                       view->rent_met ? bonus_outlook(view, run) : rent_outlook(run),
                       comfort_swell(canvas, view->since_rent_met, 0.7f, 0.6f));
}

void takings_draw_shut_button(const RoomView *view, Canvas *canvas, const Run *run) {
    if (!view->rent_met || run->state.ending != ENDING_NONE) {
        return;
    }
    const int fish =
        room_empty_seats(&run->state.seating.room) * run->setup.rules.office.empty_seat;
    const float away = 1 - ease_spring(comfort_progress(canvas, view->since_rent_met, 0, 0.3f));
    const Box box = box_moved(shut_door_box(run), 280 * away, 0);
    const float y = box_centre(box).y;
    Box rest = box_inset(box, 10, 0);
    panel_draw(canvas, box, (PanelStyle){18, VIOLET, LIME, 3});
    const Box cap = cut_left(&rest, prompt_width(canvas, BUTTON_SHUT_DOOR) + 2);
    prompt_draw(canvas, (Point){cap.x, y}, BUTTON_SHUT_DOOR);
    picture_draw(canvas, PICTURE_SHUT, box_centre(cut_left(&rest, 38)));
    const Phrase pay = phrase("+%d", fish);
    const TextStyle style = text_centred(TEXT_CRAMPED, LIME);
    fish_count_draw(canvas, box_centre(cut_right(&rest, fish_count_width(canvas, style, pay))),
                    style, pay);
    prose_draw(canvas, box_inset(rest, 2, 2), text_centred(TEXT_SMALL, WHITE),
               phrase("Shut the door"));
}

void takings_draw_verdict(const RoomView *view, Canvas *canvas, const Run *run) {
    const int64_t owed = run->setup.terms.rent - run->state.seating.takings;
    if (run->state.ending == ENDING_NONE || (owed <= 0 && !view->rent_met)) {
        return;
    }
    const Point middle = {DOOR_SPOT.x, 590};
    const Pose pose = comfort_pop(canvas, view->since_end - 0.2f, 0.2f);
    panel_draw_posed(canvas, middle, 360, 52, (PanelStyle){20, owed > 0 ? RED : GREEN, WHITE, 4},
                     pose);
    text_draw_squeezed(canvas, middle, 330, text_centred(TEXT_LARGE, WHITE),
                       owed > 0 ? phrase("%s short of the rent", points_shown_tiny(owed).text)
                                : phrase("The rent is made!"),
                       pose);
}
