#include "parts.h"

#include "base/words.h"
#include "places.h"
#include "view/cards.h"
#include "view/comfort.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { COINS_A_SIZE = 5 };

static const float rent_made_seconds = 1.6f;

static void draw_count(const Till *till, Canvas *canvas, const Run *run, Box board) {
    const TillStep *step = till->steps_taken > 0 ? &till->steps[till->steps_taken - 1] : NULL;
    const float age = step ? till_step_age(till, till->steps_taken - 1) : LONG_AGO;
    const float kick = 1 - comfort_progress(canvas, age, 0, 0.1f);
    Box rest = box_inset(board, 10, 6);
    const Box who = cut_left(&rest, 60);
    const Point part = box_centre(cut_left(&rest, 88));
    panel_draw(canvas, board, (PanelStyle){20, NIGHT, LILAC, 4});
    if (!step) {
        picture_draw(canvas, PICTURE_COIN, box_centre(who));
    } else if (step->place == TILL_METER) {
        text_draw_squeezed(canvas, box_centre(who), who.w, text_centred(TEXT_SMALL, WHITE),
                           phrase("Meter"), (Pose){.scale = 1});
    } else {
        card_badge_draw(canvas, &run->setup.terms.hand.at[step->place].card,
                        box_around(box_centre(who), 58, 58), (Pose){.scale = 1});
    }
    if (step) {
        tag_part_draw(canvas, part, 84, step->part, (Pose){.scale = 1});
    }
    text_draw_squeezed(canvas, point_moved(box_centre(rest), 0, -7 * kick), rest.w - 8,
                       text_centred(TEXT_HUGE, WHITE),
                       phrase("%s", points_shown_tiny(till_sum(till)).text), (Pose){.scale = 1});
}

static Phrase total_text(const Till *till) {
    return phrase("+%s", points_shown_tiny(till->rung.points).text);
}

static void draw_total(const Till *till, Canvas *canvas, Box board) {
    const int size = till->rung.size;
    const float burst = ease_out(comfort_progress(canvas, till->rung_age, 0, 0.45f));
    const int coins = COINS_A_SIZE * (size - 1);
    board.x += 3 * (float)(size - 1) * comfort_shake(canvas, till->rung_age, 13, 0.35f);
    for (int i = 0; burst < 1 && i < coins; i++) {
        const double turn = (i + 0.3) / coins;
        picture_draw_posed(canvas, PICTURE_COIN,
                           point_moved(box_centre(board), mix(110, 176, burst) * wave(turn),
                                       mix(20, 74, burst) * wave(turn + 0.25)),
                           (Pose){.scale = 0.6f});
    }
    panel_draw(canvas, board, (PanelStyle){20, size == JACKPOT ? VIOLET : NIGHT, GOLD, 5});
    text_draw_squeezed(canvas, box_centre(board), board.w - 40,
                       (TextStyle){TEXT_HUGE, GOLD, ALIGN_CENTRE, LETTERS_OUTLINED},
                       total_text(till),
                       comfort_swell(canvas, till->rung_age, 0.1f * (float)size, 0.22f));
}

// By way of the top strip, and so over neither the cat nor the list.
static void draw_flight(const Till *till, Canvas *canvas, const Run *run) {
    const Box figures = room_card(run).figures;
    const Point from = box_centre(TILL_BOARD);
    const Point to = {figures.x + 50, box_centre(figures).y};
    const float t = till_flown(till);
    const float across = ease_in_out(progress(t, 0.1f, 0.95f));
    const float y = t < 0.5f ? mix(from.y, 60, ease_out(progress(t, 0, 0.35f)))
                             : mix(60, to.y, progress(t, 0.85f, 1));
    text_draw(canvas, (Point){mix(from.x, to.x, across), y},
              (TextStyle){TEXT_TITLE, GOLD, ALIGN_CENTRE, LETTERS_OUTLINED}, total_text(till));
}

static void draw_rent_made(Canvas *canvas, float age) {
    const Pose pose = comfort_pop(canvas, fminf(age, rent_made_seconds - age), 0.18f);
    panel_draw_posed(canvas, box_centre(TILL_BOARD), TILL_BOARD.w, TILL_BOARD.h,
                     (PanelStyle){20, GREEN, LIME, 5}, pose);
    text_draw_squeezed(canvas, box_centre(TILL_BOARD), TILL_BOARD.w - 40,
                       (TextStyle){TEXT_TITLE, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED},
                       phrase("RENT MADE!"), pose);
}

bool till_board_is_up(const RoomView *view) {
    return till_withheld(&view->till) > 0 || view->since_rent_met < rent_made_seconds;
}

void till_board_draw(const RoomView *view, Canvas *canvas, const Run *run) {
    const Till *till = &view->till;
    const bool flying = till_flown(till) > 0 && comfort_moves(canvas);
    if (till->counting.points > 0) {
        draw_count(till, canvas, run, TILL_BOARD);
    } else if (till->rung.points > 0 && !flying) {
        draw_total(till, canvas, TILL_BOARD);
    } else if (view->since_rent_met < rent_made_seconds && run->state.ending == ENDING_NONE) {
        draw_rent_made(canvas, view->since_rent_met);
    }
    if (till->rung.points > 0 && flying) {
        draw_flight(till, canvas, run);
    }
}
