#include "card_pages.h"

#include "menu.h"
#include "view/card_rows.h"

enum { CARDS_MAX = HAND_SIZE + SETUP_CARDS_MAX, FOOT_HEIGHT = 40, ROW_GAP = 4 };

static Box arrow_box(Box box, float side) {
    return box_around(point_moved(box_foot(box), side * 130, 2 - FOOT_HEIGHT / 2.0f), 36, 36);
}

void card_pages_take(CardPages *pages, Ui *ui, const Input *input, Box box) {
    if (pages->page_count > 1) {
        const int step = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT) +
                         button_used(input, 0, arrow_box(box, 1)) -
                         button_used(input, 0, arrow_box(box, -1));
        pages->page = (pages->page + pages->page_count + step) % pages->page_count;
    }
}

// The hand, then the refits, and then the level's hardships. A gap among them is no card.
static Held card_at(const Playthrough *playthrough, int index) {
    const PlaythroughSetup *setup = &playthrough->setup;
    const Card *card = NULL;
    if (index < HAND_SIZE) {
        return playthrough->doors[0].state.seating.room.hand.at[index];
    }
    if (index >= CARDS_MAX) {
        card = deck_card_of_kind(setup->deck, CARD_HARDSHIP, index - CARDS_MAX);
    } else if (playthrough->residency.holdings.refitted[index - HAND_SIZE]) {
        card = setup_card(setup, index - HAND_SIZE);
    }
    return card ? (Held){.card = *card} : (Held){0};
}

void card_pages_draw(CardPages *pages, Canvas *canvas, const Playthrough *playthrough, Box box) {
    const Box whole = {box.x, box.y, box.w, box.h - FOOT_HEIGHT};
    Box rest = whole;
    pages->page_count = 0;
    for (int i = 0; i < CARDS_MAX + playthrough->setup.level - 1; i++) {
        const Held held = card_at(playthrough, i);
        if (!card_exists(&held.card)) {
            continue;
        }
        const float height = card_row_height(canvas, &held, box.w);
        if (pages->page_count == 0 || height > rest.h) {
            pages->page_count++;
            rest = whole;
        }
        const Box row = cut_top(&rest, height);
        cut_top(&rest, ROW_GAP);
        if (pages->page == pages->page_count - 1) {
            card_row_draw(canvas, &held, row);
        }
    }
    pages->page = int_clamp(pages->page, 0, int_max(pages->page_count - 1, 0));
    if (pages->page_count == 0) {
        prose_draw(canvas, whole, text_plain(TEXT_BODY, LILAC, ALIGN_CENTRE),
                   phrase("You hold no cards. The back office sells them between nights."));
    } else if (pages->page_count > 1) {
        const Box left = arrow_box(box, -1);
        arrow_draw(canvas, left, PICTURE_ARROW_LEFT, VIOLET);
        arrow_draw(canvas, arrow_box(box, 1), PICTURE_ARROW_RIGHT, VIOLET);
        label_draw(canvas, box_around((Point){box_centre(box).x, box_centre(left).y}, 210, left.h),
                   text_centred(TEXT_SMALL, LILAC),
                   phrase("Page %d of %d", pages->page + 1, pages->page_count));
    }
}
