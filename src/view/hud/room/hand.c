#include "parts.h"

#include "base/language.h"
#include "places.h"
#include "view/cards.h"
#include "view/comfort.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

enum { DIMMED = 0xa79cc4, PART_WIDTH = 66 };

static const float jump_seconds = 0.24f;
static const float growth_seconds = 1.3f;
static const float spent_seconds = 1.4f; // that a favour stays, once it has nothing left to do

// What a card is doing: for the guest whose bill is being counted, or else for the cat at the door.
typedef struct {
    TagPart part;
    float since_turn; // seconds
} Doing;

static Doing doing_of(const Till *till, const Run *run, Queue queue, int place) {
    Doing doing = {.since_turn = LONG_AGO};
    if (!queue.tags || queue.glimpsed) {
        return doing;
    }
    for (int i = 0; i < till->steps_taken; i++) {
        const TillStep *step = &till->steps[i];
        if (step->place == place) {
            doing.part.adds += step->part.adds;
            doing.part.times_milli += step->part.times_milli;
            doing.since_turn = till_step_age(till, i);
        }
    }
    if (till->counting.points == 0 && run->state.ending == ENDING_NONE) {
        doing.part = run->state.tag.parts[place];
    }
    return doing;
}

static bool acts(Doing doing) {
    return doing.part.adds > 0 || doing.part.times_milli > 0;
}

static float jump_of(const Canvas *canvas, float age) {
    return arch(comfort_progress(canvas, age, 0, jump_seconds));
}

static Colour edge_of(Doing doing, Colour resting) {
    return doing.since_turn < jump_seconds ? WHITE : acts(doing) ? GOLD : resting;
}

// A card that both adds and multiplies has the one over the other.
static void draw_parts(Canvas *canvas, Point at, Doing doing, float spread) {
    const Pose pose = comfort_swell(canvas, doing.since_turn, 0.45f, jump_seconds);
    const float apart = doing.part.adds > 0 && doing.part.times_milli > 0 ? spread : 0;
    tag_part_draw(canvas, point_moved(at, 0, -apart), PART_WIDTH, (TagPart){doing.part.adds, 0},
                  pose);
    tag_part_draw(canvas, at, PART_WIDTH, (TagPart){0, doing.part.times_milli}, pose);
}

static void draw_stamp(Canvas *canvas, Point at, Colour fill, Colour ink, Phrase words, Pose pose) {
    panel_draw_posed(canvas, at, PART_WIDTH, 26, (PanelStyle){9, fill, INK, 2}, pose);
    text_draw_squeezed(canvas, at, PART_WIDTH - 6, text_centred(TEXT_CRAMPED, ink), words, pose);
}

static void draw_growth(Canvas *canvas, Box badge, bool withered, float age) {
    const float rise = ease_out(comfort_progress(canvas, age, 0, 0.5f));
    draw_stamp(canvas, point_moved(box_centre(badge), 0, mix(6, -26, rise)), withered ? RED : LIME,
               withered ? WHITE : INK, withered ? phrase("↓ Lost") : phrase("↑ Grew"),
               comfort_pop(canvas, fminf(age, growth_seconds - age), 0.15f));
}

static void draw_staff(const RoomView *view, Canvas *canvas, const Held *held, int slot,
                       Doing doing) {
    const float jump = jump_of(canvas, fminf(doing.since_turn, view->since_growth[slot]));
    const Box badge = box_moved(staff_box(slot), 0, -16 * jump);
    const Point under = point_moved(box_foot(staff_box(slot)), 0, 8);
    const bool lit = acts(doing) || (!card_prices_tags(&held->card) && !held->off);
    panel_draw(canvas, badge,
               (PanelStyle){14, lit ? VIOLET : PLUM, edge_of(doing, VIOLET), acts(doing) ? 4 : 3});
    card_badge_draw(canvas, &held->card, box_grown(badge, -4),
                    (Pose){1, .tint = lit ? NO_COLOUR : DIMMED, .fade = held->off ? 0.6f : 0});
    if (held->off) {
        draw_stamp(canvas, under, RED, WHITE, phrase("OFF"), (Pose){.scale = 1});
    }
    draw_parts(canvas, under, doing, 25);
    if (view->since_growth[slot] < growth_seconds) {
        draw_growth(canvas, staff_box(slot), view->withered[slot], view->since_growth[slot]);
    }
}

typedef struct {
    Colour fill;
    Colour edge;
    Colour ink;
    Phrase words;
    Button prompt; // 0 for none
    bool locked;
} Chip;

// A long name of a player's own is shrunk a little before it is cut short.
static void draw_chip_words(Canvas *canvas, Box box, TextStyle style, Phrase words) {
    Paragraph lines = paragraph_fitted(canvas, style, words, box.w, box.h);
    if (lines.cut_short) {
        lines = paragraph_fitted(canvas, style, words, box.w * 1.4f, box.h);
    }
    const float top = box_centre(box).y - lines.height / 2;
    for (int i = 0; i < lines.count; i++) {
        text_draw_squeezed(canvas, (Point){box.x, top + lines.line_height * ((float)i + 0.5f)},
                           box.w + 2, lines.style, lines.lines[i], (Pose){.scale = 1});
    }
}

static void draw_chip(Canvas *canvas, Box box, const Card *card, const Chip *chip, Doing doing) {
    Box rest = box_inset(box, 6, 0);
    panel_draw(canvas, box, (PanelStyle){14, chip->fill, edge_of(doing, chip->edge), 3});
    card_badge_draw(canvas, card, box_inset(cut_left(&rest, 46), 0, 2),
                    (Pose){1, .tint = chip->locked ? DIMMED : NO_COLOUR});
    if (acts(doing)) {
        const bool both = doing.part.adds > 0 && doing.part.times_milli > 0;
        draw_parts(canvas, point_moved(box_centre(cut_right(&rest, PART_WIDTH)), 0, both ? 11 : 0),
                   doing, 22);
    } else if (chip->locked) {
        picture_draw_posed(canvas, PICTURE_LOCK, box_centre(cut_right(&rest, 36)),
                           (Pose){.scale = 0.7f});
    } else if (chip->prompt) {
        const Box cap = cut_right(&rest, prompt_width(canvas, chip->prompt) + 2);
        prompt_draw(canvas, (Point){cap.x, box_centre(cap).y}, chip->prompt);
    }
    draw_chip_words(canvas, box_inset(rest, 4, 0), text_left(TEXT_BODY, chip->ink), chip->words);
}

// What a favour that has been called in has still to do. Empty if nothing.
static Phrase favour_remainder(const Card *card, const Seating *seating, int place) {
    const int guests = seating->room.hand.at[place].guests_left;
    const int seconds = (seating->frozen_ticks + TICK_RATE - 1) / TICK_RATE;
    if (guests > 0) {
        return phrase(plural("On for %d guest", "On for %d guests", guests), guests);
    }
    if (card->effects[EFFECT_PARDON] && seating->pardons > 0) {
        return phrase(plural("%d pardon in hand", "%d pardons in hand", seating->pardons),
                      seating->pardons);
    }
    return card->effects[EFFECT_FREEZE] && seconds > 0 ? phrase("Meter frozen: %d s", seconds)
                                                       : (Phrase){""};
}

static void draw_favour(const RoomView *view, Canvas *canvas, const Run *run, int place,
                        Doing doing, bool prompts) {
    const Seating *seating = &run->state.seating;
    const Held *held = &seating->room.hand.at[place];
    const Card *card = &run->setup.terms.hand.at[place].card; // the hand drops a spent one
    const float age = view->since_favour[place - HAND_FAVOURS];
    const Phrase remainder = favour_remainder(card, seating, place);
    const Button button = place == HAND_FAVOURS ? BUTTON_CATCH : BUTTON_HAPPY_HOUR;
    Box box =
        box_moved(favour_box(run, place), 0, -8 * jump_of(canvas, fminf(age, doing.since_turn)));
    Chip chip = {GREEN, LIME, WHITE, phrase("%s", asset_text(card->name)), 0, false};
    if (seating_can_call_favour(seating, place)) {
        chip = (Chip){VIOLET, LILAC, WHITE, chip.words, prompts ? button : 0, false};
    } else if (card_exists(&held->card) && held->guests_left == 0) {
        chip = (Chip){NIGHT, VIOLET, LILAC, chip.words, .locked = true};
    } else if (remainder.text[0] != '\0') {
        chip.words = remainder;
    } else if (age < spent_seconds) {
        const float gone = comfort_progress(canvas, age, spent_seconds - 0.25f, spent_seconds);
        box.x -= gone * gone * (box.x + box.w - canvas_window(canvas).x);
    } else {
        return;
    }
    draw_chip(canvas, box, card, &chip, doing);
}

static void draw_night_rule(Canvas *canvas, const Run *run, int place, Doing doing) {
    const Card *card = &run->setup.terms.hand.at[place].card;
    const Chip chip = {NIGHT, place == HAND_TWIST ? CYAN : CORAL, WHITE,
                       .words = phrase("%s", asset_text(card->name))};
    draw_chip(canvas,
              box_moved(night_rule_box(run, place), 0, -8 * jump_of(canvas, doing.since_turn)),
              card, &chip, doing);
}

static void draw_staff_room(Canvas *canvas, int hired) {
    panel_draw(canvas, STAFF_CARD, (PanelStyle){18, NIGHT, VIOLET, 2});
    for (int slot = hired; slot < STAFF_SLOTS; slot++) {
        panel_draw(canvas, staff_box(slot), (PanelStyle){14, NIGHT, PLUM, 3});
        picture_draw_posed(canvas, PICTURE_PAW, box_centre(staff_box(slot)),
                           (Pose){1, .fade = 0.85f});
    }
}

void hand_draw(const RoomView *view, Canvas *canvas, const Run *run, Queue queue, bool prompts) {
    const Hand *opening = &run->setup.terms.hand;
    if (hand_staff_count(opening) > 0) {
        draw_staff_room(canvas, hand_staff_count(opening));
    }
    for (int place = 0; place < HAND_SIZE; place++) {
        const Doing doing = doing_of(&view->till, run, queue, place);
        if (!card_exists(&opening->at[place].card)) {
            continue;
        }
        if (place < HAND_FAVOURS) {
            draw_staff(view, canvas, &run->state.seating.room.hand.at[place], place, doing);
        } else if (place < HAND_TWIST) {
            draw_favour(view, canvas, run, place, doing, prompts);
        } else {
            draw_night_rule(canvas, run, place, doing);
        }
    }
}
