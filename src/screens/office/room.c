// The office's cats and things: the applicants under the lamps, the goods on the shelf and the
// safe, the staff on the sofa and their favours on the trolley.
#include "visit.h"

#include "view/cards.h"
#include "view/comfort.h"
#include "view/panel.h"

static const float flight_seconds = 0.4f;

static bool is_focus(const Visit *visit, const Spot *spot) {
    return spot == visit_focus(visit);
}

static float shake_of(const Visit *visit, const Canvas *canvas, const Spot *spot) {
    return is_focus(visit, spot) ? 8 * comfort_shake(canvas, visit->refusal_age, 9, 0.35f) : 0;
}

// Cats nod along, each a little after the last, and whatever is pointed at hops.
static float lift_of(const Visit *visit, const Canvas *canvas, const Spot *spot) {
    if (is_focus(visit, spot)) {
        return 22 * spot->scale * arch(comfort_progress(canvas, visit->focus_age, 0, 0.22f)) +
               8 * spot->scale * bounce(canvas->beats);
    }
    const bool is_cat = spot->card->kind == CARD_STAFF;
    return is_cat ? 3 * spot->scale * bounce(canvas->beats / 2 + spot->index * 0.37) : 0;
}

static bool is_in_flight(const Visit *visit, const Canvas *canvas, const Spot *spot) {
    return spot == &visit->spots.at[visit->flight.to] &&
           comfort_progress(canvas, visit->flight.age, 0, flight_seconds) < 1;
}

static void draw_card(const Visit *visit, Canvas *canvas, const Spot *spot, float size) {
    if (size > 0 && !is_in_flight(visit, canvas, spot)) {
        card_picture_draw(
            canvas, spot->card,
            point_moved(spot->feet, shake_of(visit, canvas, spot), -lift_of(visit, canvas, spot)),
            (Pose){.scale = spot->scale * size, .fleeting = size != 1});
    }
}

static void draw_focus(const Visit *visit, Canvas *canvas, const Spot *spot) {
    if (is_focus(visit, spot)) {
        panel_draw(canvas, box_grown(spot->box, 3),
                   (PanelStyle){20, spot->card ? VIOLET : NO_COLOUR, GOLD, 4});
    } else if (visit->making_room_for != NO_SPOT &&
               (visit_allows(visit, spot) || spot == &visit->spots.at[visit->making_room_for])) {
        panel_draw(canvas, box_grown(spot->box, 3), (PanelStyle){20, NO_COLOUR, LILAC, 2});
    }
}

static void draw_price(const Visit *visit, Canvas *canvas, const Spot *spot, int price) {
    const bool too_dear = price > visit_residency(visit)->holdings.fish;
    const TextStyle style = text_left(TEXT_BODY, too_dear ? CORAL : GOLD);
    const Phrase count = phrase("%d", price);
    const Point middle = point_moved(box_foot(spot->box), shake_of(visit, canvas, spot), -19);
    panel_draw(canvas, box_around(middle, fish_count_width(canvas, style, count) + 22, 32),
               (PanelStyle){PILL, NIGHT, style.colour, 2});
    fish_count_draw(canvas, middle, style, count);
}

static void draw_offer(const Visit *visit, Canvas *canvas, const Spot *spot) {
    const bool is_staff = spot_card_kind(spot) == CARD_STAFF;
    draw_focus(visit, canvas, spot);
    if (!spot->card) {
        text_draw(canvas, point_moved(spot->feet, 0, -22),
                  (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_OUTLINED},
                  is_staff ? phrase("HIRED") : phrase("SOLD"));
        return;
    }
    const float age = is_staff ? visit->ring_age - 0.09f * (float)spot->index : LONG_AGO;
    draw_card(visit, canvas, spot, comfort_pop(canvas, age, 0.25f).scale);
    if (is_staff) {
        const Box plate = box_around(point_moved(spot->feet, 0, 20), spot->box.w - 6, 32);
        panel_draw(canvas, plate, (PanelStyle){10, NIGHT, rarity_colour(spot->card->rarity), 2});
        label_draw(canvas, box_inset(plate, 5, 0), text_centred(TEXT_SMALL, WHITE),
                   phrase("%s", asset_text(spot->card->name)));
    }
    draw_price(visit, canvas, spot, spot->card->price);
}

static void draw_bell(const Visit *visit, Canvas *canvas, const Spot *spot) {
    const float swing =
        visit_residency(visit)->rings > 0 ? comfort_shake(canvas, visit->ring_age, 8, 0.5f) : 0;
    draw_focus(visit, canvas, spot);
    picture_draw(canvas, PICTURE_BELL,
                 point_moved(spot->feet, 5 * swing + shake_of(visit, canvas, spot), 0));
    draw_price(visit, canvas, spot,
               office_bell_price(visit_residency(visit), &visit->playthrough->setup));
}

static void draw_held(const Visit *visit, Canvas *canvas, const Spot *spot) {
    const Held *held = &visit_residency(visit)->holdings.hand.at[spot->index];
    const Point label = point_moved(box_foot(spot->box), 0, -16);
    draw_focus(visit, canvas, spot);
    if (spot->card) {
        draw_card(visit, canvas, spot, 1);
    }
    if (spot->card && held->growth > 0) {
        tag_part_draw(canvas, label, 76, tag_part(spot->card, held->growth), (Pose){.scale = 1});
    }
    if (spot_card_kind(spot) == CARD_FAVOUR) {
        const Button button = spot->index == HAND_FAVOURS ? BUTTON_CATCH : BUTTON_HAPPY_HOUR;
        prompt_draw(canvas, point_moved(label, -prompt_width(canvas, button) / 2, 4), button);
    }
}

static void draw_kept(const Visit *visit, Canvas *canvas, const Spot *spot) {
    if (is_focus(visit, spot)) {
        panel_draw(canvas, spot->box, (PanelStyle){12, VIOLET, GOLD, 3});
    }
    if (!is_in_flight(visit, canvas, spot)) {
        card_badge_draw(canvas, spot->card, box_inset(spot->box, 3, 3), (Pose){.scale = 1});
    }
}

void room_draw_sofa(const Visit *visit, Canvas *canvas) {
    picture_place(canvas, PICTURE_OFFICE);
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        draw_held(visit, canvas, &visit->spots.at[spots_find(&visit->spots, SPOT_HELD, place)]);
    }
}

static void draw_signs(const Visit *visit, Canvas *canvas) {
    const TextStyle style = {TEXT_CRAMPED, LILAC, ALIGN_CENTRE, LETTERS_OUTLINED};
    const int staff = hand_staff_count(&visit_residency(visit)->holdings.hand);
    text_draw_within(canvas, (Point){136, 80}, 240, style, phrase("FAVOURS"));
    text_draw_within(canvas, (Point){136, 250}, 240, style, phrase("REFIT"));
    text_draw_within(canvas, (Point){324, 476}, 400, style,
                     phrase("YOUR STAFF, %d OF %d", staff, STAFF_SLOTS));
}

static void draw_flight(const Visit *visit, Canvas *canvas) {
    const Flight *flight = &visit->flight;
    const Spot *to = &visit->spots.at[flight->to];
    const float way = comfort_progress(canvas, flight->age, 0, flight_seconds);
    if (way < 1 && to->card) {
        card_picture_draw(
            canvas, to->card,
            point_moved(point_mix(flight->from.feet, to->feet, way), 0, -110 * arch(way)),
            (Pose){.scale = mix(flight->from.scale, to->scale, way), .fleeting = true});
    }
}

void room_draw_shop(const Visit *visit, Canvas *canvas) {
    const Spot *last = &visit->spots.at[visit->spots.count - 1];
    Box shelf = KEPT_SHELF;
    shelf.w = last->box.x + last->box.w + 6 - shelf.x;
    draw_signs(visit, canvas);
    panel_draw(canvas, shelf, (PanelStyle){16, NIGHT, VIOLET, 2});
    for (const Spot *spot = visit->spots.at; spot <= last; spot++) {
        if (spot->kind == SPOT_OFFER) {
            draw_offer(visit, canvas, spot);
        } else if (spot->kind == SPOT_BELL) {
            draw_bell(visit, canvas, spot);
        } else if (spot->kind == SPOT_HELD && spot_card_kind(spot) == CARD_FAVOUR) {
            draw_held(visit, canvas, spot);
        } else if (spot->kind == SPOT_KEPT) {
            draw_kept(visit, canvas, spot);
        }
    }
    sparks_draw(&visit->sparks, canvas);
    draw_flight(visit, canvas);
}
