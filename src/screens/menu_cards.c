#include "menu_cards.h"

#include "content/card_prose.h"
#include "view/cards.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { TALL_ROW = 90 };

static void draw_framed(Canvas *canvas, Box box, const Card *card) {
    panel_draw(canvas, box, (PanelStyle){.radius = 8, .fill = PLUM});
    if (card_exists(card)) {
        card_badge_draw(canvas, card, box, (Pose){.scale = 1});
    }
}

void card_summary_draw(Canvas *canvas, Box box, const Card *card) {
    const CardProse prose = card_prose(card, canvas->catalogue);
    const bool tall = box.h >= TALL_ROW;
    Block blocks[] = {
        block_text(text_left(tall ? TEXT_LARGE : TEXT_SMALL, WHITE),
                   phrase("%s", asset_text(card->name))),
        block_text(text_plain(tall ? TEXT_BODY : TEXT_SMALL, LILAC, ALIGN_LEFT),
                   phrase("%s", prose.text)),
    };
    draw_framed(canvas, box_inset(cut_left(&box, box.h), 4, 4), card);
    cut_left(&box, tall ? 12 : 6);
    const float height = column_height(canvas, box.w, blocks, COUNT_OF(blocks));
    column_draw(canvas, box_around(box_centre(box), box.w, fminf(height, box.h)), blocks,
                COUNT_OF(blocks));
}

Card staff_card(const Deck *deck, CardId id) {
    const int index = cards_find(deck->cards, deck->count, id.text);
    Card stand_in = {id, .kind = CARD_STAFF};
    SDL_strlcpy(stand_in.name, id.text, sizeof stand_in.name);
    return index >= 0 ? deck->cards[index] : stand_in;
}

void staff_badges_draw(Canvas *canvas, Box box, const Deck *deck, const ScoreEntry *entry) {
    const float size = fminf(box.h, box.w / STAFF_SLOTS);
    for (int i = 0; i < STAFF_SLOTS; i++) {
        const Card card = staff_card(deck, entry->staff[i]);
        draw_framed(canvas,
                    box_around(box_centre(box_column(box, i, STAFF_SLOTS, 0)), size - 4, size - 4),
                    &card);
    }
}
