// The cork board: the next night's rent, its two posters, and the rule that Saturday will bring.
#include "visit.h"

#include "view/cards.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/panel.h"

static const Box bill = {968, 92, 286, 78};

static void draw_bill(const Visit *visit, Canvas *canvas) {
    const Spot *focus = visit_focus(visit);
    const RunSetup night =
        visit_next_night(visit, focus->kind == SPOT_POSTER ? focus->index : POSTER_PLAIN);
    Box rest = box_inset(bill, 10, 5);
    panel_draw(canvas, bill, (PanelStyle){10, PAPER, INK, 2});
    label_draw(
        canvas, cut_top(&rest, 28), text_centred(TEXT_SMALL, PENCIL),
        phrase("%s: %s", night_number_text(&night).text, weekday_name(night.terms.night).text));
    label_draw(canvas, rest, text_centred(TEXT_TITLE, RED),
               phrase("Rent %s", points_brief(night.terms.rent).text));
}

static void draw_poster(const Visit *visit, Canvas *canvas, const Spot *spot) {
    static const Card plain = {.id = {"plain-night"}, .kind = CARD_TWIST};
    const bool focused = spot == visit_focus(visit);
    const int wage = spot->card ? spot->card->effects[EFFECT_WAGE] : 0;
    Box rest = box_inset(spot->box, 6, 5);
    panel_draw(canvas, box_grown(spot->box, focused ? 3 : 0),
               focused ? (PanelStyle){14, VIOLET, GOLD, 4} : (PanelStyle){10, PLUM, INK, 2});
    card_picture_draw(canvas, spot->card ? spot->card : &plain,
                      point_moved(spot->feet, 0, focused ? -4 * bounce(canvas->beats) : 0),
                      (Pose){.scale = spot->scale});
    const Box reward = cut_bottom(&rest, 26);
    label_draw(canvas, cut_bottom(&rest, 24), text_centred(TEXT_CRAMPED, WHITE),
               spot->card ? phrase("%s", asset_text(spot->card->name)) : phrase("A Plain Night"));
    if (wage != 0) {
        fish_count_draw(canvas, box_centre(reward), text_left(TEXT_BODY, GOLD),
                        phrase("%+d", wage));
    } else if (!spot->card) {
        label_draw(canvas, reward, text_centred(TEXT_CRAMPED, LILAC), phrase("No twist"));
    }
}

static void draw_saturday(const Visit *visit, Canvas *canvas, const Spot *spot) {
    const bool focused = spot == visit_focus(visit);
    const bool is_next = night_is_saturday(visit_residency(visit)->night + 1);
    Box rest = box_inset(spot->box, 6, 3);
    panel_draw(canvas, box_grown(spot->box, focused ? 3 : 0),
               (PanelStyle){10, is_next ? RED : NIGHT, focused ? GOLD : INK, focused ? 4 : 2});
    card_badge_draw(canvas, spot->card, cut_left(&rest, rest.h), (Pose){.scale = 1});
    cut_left(&rest, 8);
    label_draw(canvas, cut_top(&rest, rest.h / 2), text_left(TEXT_CRAMPED, is_next ? GOLD : CORAL),
               is_next ? phrase("Tonight's hard rule") : phrase("Coming on Saturday"));
    label_draw(canvas, rest, text_left(TEXT_CRAMPED, WHITE),
               phrase("%s", asset_text(spot->card->name)));
}

void board_draw(const Visit *visit, Canvas *canvas) {
    draw_bill(visit, canvas);
    for (const Spot *spot = visit->spots.at; spot < visit->spots.at + visit->spots.count; spot++) {
        if (spot->kind == SPOT_POSTER) {
            draw_poster(visit, canvas, spot);
        } else if (spot->kind == SPOT_SATURDAY) {
            draw_saturday(visit, canvas, spot);
        }
    }
}
