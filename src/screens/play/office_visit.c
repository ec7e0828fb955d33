#include "office_visit.h"

#include "base/language.h"
#include "view/cards.h"
#include "view/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_HEIGHT = 52 };

static void note_deal(void *context, const Run *run, const Event *event) {
    OfficeVisit *visit = context;
    const int card = event->kind == EVENT_CHOICE
                         ? setup_find_card(visit->setup, event->office.card.text)
                         : NO_CARD;
    (void)run;
    if (card == NO_CARD) {
        return;
    }
    if (visit->count == VISIT_DEALS_MAX) {
        visit->earlier++;
        memmove(visit->deals, visit->deals + 1, (size_t)--visit->count * sizeof *visit->deals);
    }
    visit->deals[visit->count++] =
        (OfficeDeal){event->office.choice.kind, setup_card(visit->setup, card)};
}

OfficeVisit office_visit_foresee(const Runner *runner) {
    OfficeVisit visit = {.setup = &runner->replay->setup};
    if (!setup_has_office(visit.setup)) {
        return visit;
    }
    Runner *scout = allocate(sizeof *scout);
    *scout = *runner;
    scout->listener_count = 0;
    runner_listen(scout, (Listener){note_deal, &visit});
    visit.happens = runner_next_round(scout);
    free(scout);
    return visit;
}

static Phrase deal_text(OfficeDeal deal) {
    if (deal.kind == CHOICE_NEXT_ROUND) {
        return phrase("Booked %s", asset_text(deal.card->name));
    }
    if (deal.kind == CHOICE_SELL) {
        return phrase("Sold %s", asset_text(deal.card->name));
    }
    return deal.card->kind == CARD_STAFF ? phrase("Hired %s", asset_text(deal.card->name))
                                         : phrase("Bought %s", asset_text(deal.card->name));
}

void office_visit_draw(const OfficeVisit *visit, Canvas *canvas) {
    const bool has_note = visit->count == 0 || visit->earlier > 0;
    const float height = 76 + ROW_HEIGHT * (float)(visit->count + has_note);
    Box rest = card_draw(canvas, box_around((Point){556, 362}, 392, height), GOLD);
    label_draw(canvas, cut_top(&rest, 46), text_centred(TEXT_LARGE, GOLD),
               phrase("In the back office"));
    if (has_note) {
        label_draw(
            canvas, cut_top(&rest, ROW_HEIGHT), text_plain(TEXT_BODY, LILAC, ALIGN_CENTRE),
            visit->count == 0
                ? phrase("Nothing was bought.")
                : phrase(plural("After %d other deal:", "After %d other deals:", visit->earlier),
                         visit->earlier));
    }
    for (int i = 0; i < visit->count; i++) {
        const OfficeDeal deal = visit->deals[i];
        Box row = box_inset(cut_top(&rest, ROW_HEIGHT), 0, 2);
        card_badge_draw(canvas, deal.card, cut_left(&row, row.h), (Pose){.scale = 1});
        cut_left(&row, 10);
        prose_draw(canvas, row, text_left(TEXT_BODY, deal.kind == CHOICE_SELL ? LILAC : WHITE),
                   deal_text(deal));
    }
}
