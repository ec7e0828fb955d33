#include "view/card_rows.h"

#include "content/card_prose.h"
#include "view/cards.h"
#include "view/flow.h"
#include "view/panel.h"

enum { PICTURE_SIZE = 58, GAP = 10, PADDING = 5, PIECES = 3 };

typedef struct {
    Paragraph pieces[PIECES];
    float height;
} Sentences;

// A player's own card can have more to say than one phrase holds.
static Sentences sentences_of(Canvas *canvas, const Card *card, float row_width) {
    const CardProse prose = card_prose(card, canvas->catalogue);
    const char *rest = prose.text;
    Sentences sentences = {0};
    for (int i = 0; i < PIECES && *rest; i++) {
        sentences.pieces[i] =
            paragraph_fitted(canvas, text_plain(TEXT_SMALL, WHITE, ALIGN_LEFT), phrase_cut(&rest),
                             row_width - PICTURE_SIZE - 3 * GAP, 200);
        sentences.height += sentences.pieces[i].height;
    }
    return sentences;
}

float card_row_height(Canvas *canvas, const Held *held, float width) {
    const float words =
        text_height(canvas, TEXT_BODY) + sentences_of(canvas, &held->card, width).height;
    return ceilf(fmaxf(words, PICTURE_SIZE - PADDING)) + 2 * PADDING;
}

static Phrase standing_of(const Held *held) {
    if (held->off) {
        return phrase("Off tonight");
    }
    if (held->card.grows != GROWS_NEVER && held->growth > 0) {
        return phrase("Now %s", tag_part_text(tag_part(&held->card, held->growth)).text);
    }
    return held->guests_left > 0 ? phrase("In use") : card_kind_name(&held->card);
}

void card_row_draw(Canvas *canvas, const Held *held, Box row) {
    const Sentences sentences = sentences_of(canvas, &held->card, row.w);
    const Colour colour = held->off ? CORAL : held->growth > 0 ? LIME : LILAC;
    Box rest = box_inset(row, GAP, PADDING);
    panel_draw(canvas, row, (PanelStyle){.radius = 14, .fill = PLUM});
    card_badge_draw(
        canvas, &held->card,
        box_around(box_centre(cut_left(&rest, PICTURE_SIZE)), PICTURE_SIZE, PICTURE_SIZE),
        (Pose){.scale = 1});
    cut_left(&rest, GAP);
    Box heading = cut_top(&rest, text_height(canvas, TEXT_BODY));
    label_draw(canvas, cut_right(&heading, 190), text_right(TEXT_SMALL, colour), standing_of(held));
    label_draw(canvas, heading, text_left(TEXT_BODY, GOLD),
               phrase("%s", asset_text(held->card.name)));
    for (int i = 0; i < PIECES; i++) {
        const Box piece = cut_top(&rest, sentences.pieces[i].height);
        paragraph_draw(canvas, &sentences.pieces[i], (Point){piece.x, piece.y});
    }
}
