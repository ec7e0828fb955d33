// The named cats who have signed, each with a line. The rest are shadows, and a hint.
#include "menu.h"
#include "screens.h"
#include "view/cat.h"
#include "view/panel.h"

enum { COLUMNS = 8, PAGE_WIDTH = 330 };

typedef struct {
    Screen screen;
    const GuestBook *book;
    const AwardBests *bests;
    int selected;
    Box boxes[GUESTS_MAX];
} Signatures;

static void take(Screen *screen, Ui *ui, const Input *input) {
    Signatures *pages = (Signatures *)screen;
    pages->selected = focus_moved(ui, input, pages->boxes, pages->book->count, pages->selected);
    sheet_left(ui, input);
}

static Phrase description(const Catalogue *catalogue, AttributeSet cat) {
    const Phrase wanted = attribute_labels(catalogue, cat);
    return phrase("Let in a VIP with this face and no more: %s", wanted.text);
}

static void draw_page(Canvas *canvas, const Guest *guest, bool has_signed, Box page) {
    panel_draw(canvas, page, (PanelStyle){16, PAPER, GOLD, 4});
    Box rest = box_inset(page, 16, 14);
    const Box picture = cut_top(&rest, 280);
    if (has_signed) {
        cat_draw_portrait(canvas, guest->cat, FACE_JOY, box_inset(picture, 14, 14));
    } else {
        label_draw(canvas, picture, text_centred(TEXT_GIANT, PAPER_SHADE), phrase("?"));
    }
    label_put(canvas, &rest, text_centred(TEXT_LARGE, INK), phrase("%s", asset_text(guest->name)));
    prose_draw(canvas, rest, text_plain(TEXT_BODY, has_signed ? INK : PENCIL, ALIGN_CENTRE),
               has_signed ? phrase("“%s”", asset_text(guest->line))
                          : description(canvas->catalogue, guest->cat));
}

static void draw(Screen *screen, Ui *ui) {
    const Signatures *pages = (Signatures *)screen;
    const Guest *selected = &pages->book->items[pages->selected];
    Canvas *canvas = ui->canvas;
    Box body = SHEET_BODY;
    const Box head = sheet_begin(ui, screen, phrase("Guest book"), (Phrase){""});
    label_draw(canvas, head, text_right(TEXT_LARGE, GOLD),
               phrase("%d of %d", guests_signed(pages->book, pages->bests), pages->book->count));
    for (int i = 0; i < pages->book->count; i++) {
        const Guest *guest = &pages->book->items[i];
        const bool has_signed = guest_has_signed(guest, pages->bests);
        panel_draw(
            canvas, pages->boxes[i],
            (PanelStyle){12, has_signed ? VIOLET : PLUM, WHITE, i == pages->selected ? 3 : 0});
        if (has_signed) {
            cat_draw_portrait(canvas, guest->cat, FACE_CALM, box_inset(pages->boxes[i], 2, 2));
        } else {
            label_draw(canvas, pages->boxes[i], text_centred(TEXT_LARGE, LILAC), phrase("?"));
        }
    }
    draw_page(canvas, selected, guest_has_signed(selected, pages->bests),
              cut_right(&body, PAGE_WIDTH));
}

Screen *guest_book_screen(const GuestBook *book, const AwardBests *bests) {
    static const ScreenKind kind = {"guest book", .take = take, .draw = draw, .is_sheet = true};
    Signatures *pages = screen_new(&kind, sizeof *pages);
    Box grid = SHEET_BODY;
    cut_right(&grid, PAGE_WIDTH + 14);
    pages->book = book;
    pages->bests = bests;
    box_grid(grid, pages->boxes, book->count, COLUMNS, 4);
    return &pages->screen;
}
