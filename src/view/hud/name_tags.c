#include "parts.h"

#include "view/layout.h"
#include "view/panel.h"
#include "view/text.h"

enum { TAG_HEIGHT = 32, TAG_WIDTH_MAX = 176 };

// `at` is the middle of the edge that the tag is aligned by.
static void draw_tag(Canvas *canvas, Point at, Align align, Phrase words) {
    const TextStyle style =
        text_fitted(canvas, text_centred(TEXT_SMALL, INK), words, TAG_WIDTH_MAX - 20);
    const float width = text_width(canvas, style, words) + 20;
    const Point middle = point_moved(at, align == ALIGN_LEFT ? width / 2 : -width / 2, 0);
    panel_draw(canvas, box_around(middle, width, TAG_HEIGHT), (PanelStyle){8, PAPER, INK, 2});
    text_draw(canvas, middle, style, words);
}

static void draw_column(Canvas *canvas, AttributeSet cat, Align align,
                        const float heights[SLOT_COUNT]) {
    const float x = align == ALIGN_LEFT ? ALCOVE.x - 12 : ALCOVE.x + ALCOVE.w + 12;
    for (Slot slot = SLOT_HAT; slot < SLOT_COUNT; slot++) {
        const int attribute = catalogue_worn(canvas->catalogue, cat, slot);
        if (attribute != NO_ATTRIBUTE) {
            draw_tag(canvas, (Point){x, heights[slot]}, align,
                     attribute_label(canvas->catalogue, attribute));
        }
    }
}

// Each slot has its own height, clear of what is worn there, so the eye learns where to look.
void name_tags_draw(Canvas *canvas, const CatPose *pose) {
    static const float beside_one[SLOT_COUNT] = {176, 226, 452, 490, 528};
    static const float above_a_pair[SLOT_COUNT] = {182, 214, 246, 278, 310};
    const AttributeSet hidden = pose->star ? canvas->catalogue->in_slot[SLOT_FUR] : 0;
    if (pose->partner) {
        draw_column(canvas, pose->partner, ALIGN_LEFT, above_a_pair);
        draw_column(canvas, pose->cat, ALIGN_RIGHT, above_a_pair);
        return;
    }
    draw_column(canvas, pose->cat & ~hidden, ALIGN_LEFT, beside_one);
    if (pose->size != SIZE_CAT) {
        draw_tag(canvas, (Point){ALCOVE.x + ALCOVE.w + 12, 200}, ALIGN_RIGHT,
                 pose->size == SIZE_KITTEN ? phrase("Kitten") : phrase("Chonk"));
    }
}
