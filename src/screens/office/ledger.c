// The strip along the top of the office: what to do here, how the run stands, and the fish.
#include "visit.h"

#include "view/cards.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/panel.h"

static const Box strip = {6, 4, STAGE_WIDTH - 12, 66};

static void draw_advice(const Visit *visit, Canvas *canvas, Box box) {
    Phrase title = phrase("The back office");
    Phrase advice =
        phrase("Spend your fish, then pick a poster (%s).", prompt_name(canvas, BUTTON_AGAIN).text);
    if (visit->making_room_for != NO_SPOT) {
        const Card *card = visit->spots.at[visit->making_room_for].card;
        title =
            card->kind == CARD_STAFF ? phrase("The sofa is full") : phrase("The trolley is full");
        advice = phrase("Choose what %s replaces.", asset_text(card->name));
    }
    label_draw(canvas, cut_top(&box, 32), text_left(TEXT_LARGE, WHITE), title);
    label_draw(canvas, box, text_plain(TEXT_SMALL, GOLD, ALIGN_LEFT), advice);
}

void ledger_draw(const Visit *visit, Canvas *canvas) {
    const Residency *residency = visit_residency(visit);
    const int chances =
        residency_chances(residency, &visit->playthrough->setup, residency->night + 1);
    const Figure figures[] = {
        {points_brief(residency->story[residency->night - 1].takings), phrase("Last night")},
        {points_brief(playthrough_totals(visit->playthrough).score), phrase("All nights")},
        {chances > 0 ? phrase("%d", chances) : phrase("None"), phrase("Second chances")},
    };
    Box rest = box_inset(strip, 10, 4);
    panel_draw(canvas, strip, (PanelStyle){20, NIGHT, VIOLET, 2});
    button_draw(canvas, OFFICE_MENU_BUTTON, (ButtonLook){VIOLET, WHITE, BUTTON_BACK, false},
                visit->making_room_for == NO_SPOT ? phrase("Menu") : phrase("Cancel"));
    cut_left(&rest, OFFICE_MENU_BUTTON.w + 16);
    const Box purse = box_inset(cut_right(&rest, 150), 0, 4);
    const float hop = 6 * arch(comfort_progress(canvas, visit->fish_age, 0, 0.25f));
    panel_draw(canvas, purse, (PanelStyle){PILL, PLUM, GOLD, 3});
    fish_count_draw(canvas, point_moved(box_centre(purse), 0, -hop), text_left(TEXT_TITLE, GOLD),
                    phrase("%d", residency->holdings.fish));
    figures_draw(canvas, box_inset(cut_right(&rest, 500), 12, 0), figures, COUNT_OF(figures));
    draw_advice(visit, canvas, rest);
}
