#include "parts.h"

#include "base/language.h"
#include "base/words.h"
#include "content/card_prose.h"
#include "places.h"
#include "view/comfort.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

enum { OVER_THE_BOUNCER = 498, PADDING = 11 };

static Phrase favour_advice(const Canvas *canvas, const Run *run) {
    const int place = coach_favour(run);
    const Card *card = &run->setup.terms.hand.at[place].card;
    return phrase(
        "Press %s to use your favour, once: %s",
        prompt_name(canvas, place == HAND_FAVOURS ? BUTTON_CATCH : BUTTON_HAPPY_HOUR).text,
        card_prose(card, run->setup.catalogue).text);
}

static Phrase words_of(Advice advice, const Canvas *canvas, const Run *run) {
    const RoomRules *room = &run->setup.rules.room;
    switch (advice) {
    case ADVICE_TAG:
        return phrase("Let a VIP in, and it pays its price tag times the meter.");
    case ADVICE_SEATS:
        return phrase(plural("Only %d seat for %d cats! Turning a cheap VIP away is no mistake.",
                             "Only %d seats for %d cats! Turning a cheap VIP away is no mistake.",
                             room->seats),
                      room->seats, room->queue);
    case ADVICE_RENT:
        return phrase("Take %s for the rent before the seats run out.",
                      points_shown_tiny(run->setup.terms.rent).text);
    case ADVICE_BRIBE:
        return phrase(
            "A bribe! Its fish will hire staff. Crooks wave them too, so check the list.");
    case ADVICE_FAVOUR:
        return favour_advice(canvas, run);
    default:
        return phrase("Rent made! Play on for a bonus, or shut the door: empty seats pay fish.");
    }
}

// It is empty once the thing has gone.
static Box subject_of(Advice advice, const Run *run) {
    const RoomCard card = room_card(run);
    switch (advice) {
    case ADVICE_TAG:
        return (Box){DOOR_TAG.x, DOOR_TAG.y - 6, DOOR_TAG.w + 88, DOOR_TAG.h + 4};
    case ADVICE_SEATS:
        return card.seats;
    case ADVICE_RENT:
        return (Box){card.figures.x, card.figures.y, card.figures.w,
                     card.seats.y - card.figures.y - 4};
    case ADVICE_BRIBE:
        return run->state.queue[0].bribe > 0 && run->state.shut_ticks == 0 ? DOOR_BRIBE : (Box){0};
    case ADVICE_FAVOUR:
        return favour_box(run, coach_favour(run));
    default:
        return box_inset(shut_door_box(run), 2, 2);
    }
}

void advice_draw(const RoomView *view, Canvas *canvas, const Run *run) {
    const Coach *coach = &view->coach;
    if (coach->advice == ADVICE_NONE || (coach->advice == ADVICE_FAVOUR && coach_favour(run) < 0)) {
        return;
    }
    const Box above = view->rent_met ? shut_door_box(run) : room_card(run).card;
    const Paragraph words =
        paragraph_fitted(canvas, text_centred(TEXT_BODY, INK), words_of(coach->advice, canvas, run),
                         above.w - 2 * PADDING, 138);
    const float height = words.height + 2 * PADDING;
    const float drop = 10 * arch(comfort_progress(canvas, coach->age, 0, 0.25f));
    const Box bubble = {above.x, fmaxf(OVER_THE_BOUNCER - height, above.y + above.h + 6) + drop,
                        above.w, height};
    panel_draw(canvas, bubble, (PanelStyle){16, WHITE, CYAN, 4});
    picture_draw(canvas, PICTURE_TAIL_DOWN, point_moved(box_foot(bubble), 0, -1));
    paragraph_draw(canvas, &words, (Point){box_centre(bubble).x, bubble.y + PADDING});

    const Box subject = subject_of(coach->advice, run);
    if (subject.w > 0) {
        const float breath = comfort_flashes(canvas) ? 0.25f + 0.25f * wave(canvas->seconds) : 0;
        panel_draw_posed(canvas, box_centre(subject), subject.w + 14, subject.h + 14,
                         (PanelStyle){.radius = 20, .edge = CYAN, .edge_width = 5},
                         (Pose){1, .fade = breath});
    }
}
