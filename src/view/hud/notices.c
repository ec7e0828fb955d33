#include "view/notices.h"

#include "base/words.h"
#include "view/card_rows.h"
#include "view/cards.h"
#include "view/cat.h"
#include "view/comfort.h"
#include "view/flow.h"
#include "view/layout.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/scene.h"

// Springs open, and shrinks away as its time runs out.
static Pose popping(const Canvas *canvas, float age, float lasts) {
    return comfort_pop(canvas, fminf(age, lasts - age), 0.18f);
}

static void draw_line(Canvas *canvas, Point middle, float drop, TextSize size, Colour colour,
                      Phrase words, Pose pose) {
    const TextStyle style = {size, colour, ALIGN_CENTRE, LETTERS_OUTLINED};
    text_draw_posed(canvas, point_moved(middle, 0, drop * pose.scale), ANY_WIDTH, style, words,
                    pose);
}

static Phrase zone_news(Zone zone, bool rising) {
    switch (zone) {
    case ZONE_DANGER:
        return phrase("Let some VIPs in!");
    case ZONE_1X:
        return rising ? phrase("The lights are back!") : phrase("The floor is emptying");
    case ZONE_2X:
        return rising ? phrase("The floor is filling!") : phrase("The disco ball stops");
    case ZONE_3X:
        return rising ? phrase("Disco time!") : phrase("The lasers go out");
    default:
        return phrase("Purr-demonium!");
    }
}

void notice_draw_banner(Canvas *canvas, Banner banner, float age, float lasts) {
    const Pose pose = popping(canvas, age, lasts);
    const Point middle = box_centre(SIGN_PLACE);
    const float width = SIGN_PLACE.w - 28;
    if (pose.scale <= 0) {
        return;
    }
    panel_draw_posed(canvas, middle, SIGN_PLACE.w, SIGN_PLACE.h,
                     (PanelStyle){26, banner.fill, banner.colour, 5}, pose);
    text_draw_posed(canvas, point_moved(middle, 0, -24 * pose.scale), width,
                    (TextStyle){TEXT_HUGE, banner.colour, ALIGN_CENTRE, LETTERS_OUTLINED},
                    banner.headline, pose);
    text_draw_posed(canvas, point_moved(middle, 0, 44 * pose.scale), width,
                    (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED}, banner.detail,
                    pose);
}

void notice_draw_zone(Canvas *canvas, const Club *club, const Rules *rules) {
    const bool rising = club->zone > club->zone_before;
    const Phrase headline = club->zone == ZONE_DANGER ? phrase("DANGER!")
                                                      : phrase("%s %s", rising ? "↑" : "↓",
                                                               zone_label(rules, club->zone).text);
    notice_draw_banner(canvas,
                       (Banner){headline, zone_news(club->zone, rising), rising ? VIOLET : NIGHT,
                                rising ? zone_colour(club->zone) : CORAL},
                       club->age, 1.5f);
}

void notice_draw_streak(Canvas *canvas, int combo, float age) {
    const Phrase cheers[] = {phrase("On a roll!"), phrase("The talk of the town!"),
                             phrase("A living legend!")};
    const int streak = int_max(combo_streak(combo), 1);
    notice_draw_banner(
        canvas, (Banner){phrase("COMBO %d", combo), cheers[streak - 1], VIOLET, GOLD}, age, 2.2f);
    for (int i = 0; i < streak; i++) {
        const float along = (float)i - (float)(streak - 1) / 2;
        picture_draw_posed(canvas, PICTURE_STAR,
                           (Point){box_centre(SIGN_PLACE).x + 40 * along, SIGN_PLACE.y + 6},
                           popping(canvas, age, 2.2f));
    }
}

void notice_draw_passed(Canvas *canvas, AttributeSet cat, Phrase title, float age) {
    if (age > 3) {
        return;
    }
    Box pill = {14, 57, 384, 29};
    panel_draw(canvas, pill, (PanelStyle){PILL, .fill = GOLD});
    const Point badge = box_centre(cut_left(&pill, 44));
    if (cat) {
        cat_draw_portrait(canvas, cat, FACE_OUTRAGED, box_around(point_moved(badge, 0, 4), 44, 44));
    } else {
        picture_fit(canvas, PICTURE_TROPHY, box_around(badge, 26, 26));
    }
    label_draw(canvas, pill, text_left(TEXT_SMALL, INK), title);
}

static Phrase new_list_headline(const Run *run) {
    const NightRules *night = &run->setup.rules.night;
    const int phase = run->state.night.phase;
    const Phrase twists[ACT_TWIST_COUNT] = {[ACT_BLACKOUT] = phrase("LIGHTS OUT!"),
                                            [ACT_FACE_DOWN] = phrase("LOOK QUICKLY!"),
                                            [ACT_RUSH] = phrase("NO WAITING!")};
    const Phrase tricks[TRICK_COUNT] = {phrase("NEW LIST!"), phrase("NEW GOWNS!"),
                                        phrase("HEY PRESTO!"), phrase("MY DEMANDS!")};
    if (phase == night->act_twist_from && night->act_twist != ACT_PLAIN) {
        return twists[night->act_twist];
    }
    return tricks[phase > 0 ? night->trick : TRICK_NONE];
}

void notice_draw_new_list(Canvas *canvas, const Run *run, Phrase hour, float age) {
    const Rules *rules = &run->setup.rules;
    const Pose pose = popping(canvas, age, 1);
    if (pose.scale <= 0) {
        return;
    }
    const Point middle = box_centre(ALCOVE);
    panel_draw_posed(canvas, middle, 290, 216, (PanelStyle){30, PLUM, GOLD, 6}, pose);
    draw_line(canvas, middle, -64, TEXT_LARGE, LILAC, hour, pose);
    text_draw_posed(canvas, point_moved(middle, 0, -10 * pose.scale), 266,
                    (TextStyle){TEXT_TITLE, GOLD, ALIGN_CENTRE, LETTERS_OUTLINED},
                    new_list_headline(run), pose);
    draw_line(canvas, point_moved(middle, 22 * bounce(comfort_progress(canvas, age, 0, 1) * 3), 0),
              56, TEXT_HUGE, WHITE, rules_tear_the_list(rules) ? phrase("← →") : phrase("→"), pose);
}

void notice_draw_count(Canvas *canvas, const Rules *rules, int number, float age) {
    const Point middle = box_centre(ALCOVE);
    draw_line(canvas, middle, -30, TEXT_GIANT, GOLD, phrase("%d", number),
              popping(canvas, age, LONG_AGO));
    draw_line(canvas, middle, 78, TEXT_LARGE, WHITE,
              rules_tear_the_list(rules) ? phrase("← Read your half →") : phrase("Read the list →"),
              (Pose){.scale = 1});
}

void notice_draw_closing(Canvas *canvas, Ending ending, float age) {
    const Phrase reasons[] = {[ENDING_EMPTY] = phrase("The meter ran out."),
                              [ENDING_TIME] = phrase("You lasted to the bell!"),
                              [ENDING_LEFT] = phrase("That's the night."),
                              [ENDING_CLEARED] = phrase("The club is packed!"),
                              [ENDING_QUEUE] = phrase("The queue ran out."),
                              [ENDING_FULL] = phrase("Every seat is taken."),
                              [ENDING_SHUT] = phrase("An early night for everyone."),
                              [ENDING_OUTLASTED] = phrase("The other door closed first.")};
    const Phrase titles[COUNT_OF(reasons)] = {[ENDING_CLEARED] = phrase("SOLD OUT"),
                                              [ENDING_FULL] = phrase("FULL HOUSE"),
                                              [ENDING_SHUT] = phrase("DOOR SHUT"),
                                              [ENDING_OUTLASTED] = phrase("STILL OPEN")};
    const bool has_title = titles[ending].text[0] != '\0';
    const Colour fill = ending == ENDING_FULL ? VIOLET : has_title ? GREEN : RED;
    const Point middle = {box_centre(ALCOVE).x,
                          mix(-80, 500, ease_spring(comfort_progress(canvas, age, 0, 0.3f)))};
    panel_draw(canvas, box_around(middle, 360, 116), (PanelStyle){20, fill, WHITE, 5});
    text_draw(canvas, point_moved(middle, 0, -16), text_centred(TEXT_TITLE, WHITE),
              has_title ? titles[ending] : phrase("CLOSING TIME"));
    text_draw(canvas, point_moved(middle, 0, 28),
              (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN}, reasons[ending]);
}

static void draw_night_rules(Canvas *canvas, const Hand *hand, float away) {
    Box rest = {14 - 760 * away, 0, 732, 652};
    for (int place = HAND_SATURDAY; place >= HAND_TWIST; place--) {
        const Held *held = &hand->at[place];
        if (card_exists(&held->card)) {
            const Box row =
                box_inset(cut_bottom(&rest, card_row_height(canvas, held, rest.w - 8) + 12), 4, 6);
            panel_draw(canvas, box_grown(row, 4),
                       (PanelStyle){.radius = 18, .fill = place == HAND_TWIST ? CYAN : CORAL});
            card_row_draw(canvas, held, row);
        }
    }
}

void notice_draw_terms(Canvas *canvas, const RunSetup *night, float age) {
    const float away = 1 - ease_out(comfort_progress(canvas, age, 0, 0.3f));
    const Box card = {ALCOVE.x - 6, 98 - 240 * away, ALCOVE.w + 12, 134};
    const bool last = night->terms.night == night->rules.rent.nights;
    Box rest = box_inset(card, 16, 10);
    panel_draw(canvas, card, (PanelStyle){24, NIGHT, GOLD, 5});
    label_draw(canvas, cut_top(&rest, 28), text_centred(TEXT_SMALL, last ? CORAL : LILAC),
               last ? phrase("THE LAST NIGHT") : night_number_text(night));
    label_draw(canvas, cut_top(&rest, 36), text_centred(TEXT_LARGE, WHITE),
               night_date_text(night->terms.night));
    label_draw(canvas, rest, text_centred(TEXT_TITLE, GOLD),
               phrase("Rent %s", points_shown_tiny(night->terms.rent).text));
    draw_night_rules(canvas, &night->terms.hand, away);
}

Box notice_draw_toast(Canvas *canvas, Colour colour, Phrase heading, Phrase name, float age,
                      float lasts) {
    const Box window = canvas_window(canvas);
    const float out = ease_out(comfort_progress(canvas, fminf(age, lasts - age), 0, 0.25f));
    const Box card = {mix(window.x + window.w, 1008, out), 648, 268, 66};
    Box rest = box_inset(card, 6, 4);
    const Box picture = cut_left(&rest, rest.h);
    cut_left(&rest, 4);
    panel_draw(canvas, card, (PanelStyle){16, colour, INK, 3});
    label_draw(canvas, box_row(rest, 0, 2, 0), text_plain(TEXT_SMALL, INK, ALIGN_LEFT), heading);
    text_draw_squeezed(canvas, (Point){rest.x, box_centre(box_row(rest, 1, 2, 0)).y}, rest.w,
                       text_left(TEXT_SMALL, INK), name, (Pose){.scale = 1});
    return picture;
}
