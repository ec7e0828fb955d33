// Every member of staff, favour and refit, in families. Those not met yet are silhouettes.
#include "content/card_prose.h"
#include "menu.h"
#include "menu_cards.h"
#include "screens.h"
#include "view/cards.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/panel.h"

#include <string.h>

enum { COLUMNS = 9, LABEL_WIDTH = 112, PAGE_WIDTH = 330, PICTURE_HEIGHT = 216 };

typedef struct {
    const Card *card;
    int row;
    int column;
    bool first; // of its family
} Cell;

typedef struct {
    Screen screen;
    const Deck *deck;
    const Scrapbook *book;
    int count;
    int rows;
    Cell cells[DECK_MAX]; // in reading order
    int chosen;
    float chosen_at; // the screen's age
} Album;

static bool are_kin(const Card *one, const Card *other) {
    return one->kind == other->kind && strcmp(one->family.text, other->family.text) == 0;
}

static bool has_family(const Album *album, const Card *card) {
    bool found = false;
    for (int i = 0; i < album->count; i++) {
        found = found || are_kin(album->cells[i].card, card);
    }
    return found;
}

// Each family begins a row.
static void lay_out(Album *album) {
    const Card *end = album->deck->cards + album->deck->count;
    for (const Card *first = album->deck->cards; first < end; first++) {
        if (!card_is_for_sale(first) || has_family(album, first)) {
            continue;
        }
        int size = 0;
        for (const Card *card = first; card < end; card++) {
            if (are_kin(card, first)) {
                album->cells[album->count++] =
                    (Cell){card, album->rows + size / COLUMNS, size % COLUMNS, size == 0};
                size++;
            }
        }
        album->rows += (size + COLUMNS - 1) / COLUMNS;
    }
}

static Box row_box(const Album *album, int row) {
    Box grid = SHEET_BODY;
    cut_right(&grid, PAGE_WIDTH + 14);
    return list_row(grid, row, album->rows, 4, 60);
}

static Box cell_box(const Album *album, const Cell *cell) {
    Box row = row_box(album, cell->row);
    cut_left(&row, LABEL_WIDTH);
    return box_column(row, cell->column, COLUMNS, 4);
}

// That column of the row, or its last.
static int cell_near(const Album *album, int row, int column) {
    int found = 0;
    for (int i = 0; i < album->count; i++) {
        found = album->cells[i].row == row && album->cells[i].column <= column ? i : found;
    }
    return found;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Album *album = (Album *)screen;
    if (sheet_left(ui, input) || album->count == 0) {
        return;
    }
    const Cell *cell = &album->cells[album->chosen];
    const int down = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    const int along = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    int chosen = cell_near(album, (cell->row + down + album->rows) % album->rows, cell->column);
    chosen = (chosen + along + album->count) % album->count;
    for (int i = 0; i < album->count; i++) {
        chosen = points_at(input, cell_box(album, &album->cells[i])) ? i : chosen;
    }
    album->chosen_at = chosen == album->chosen ? album->chosen_at : screen->age;
    album->chosen = chosen;
}

static Phrase family_name(const Card *card) {
    if (card->family.text[0] != '\0') {
        const Phrase name =
            phrase("%c%s", SDL_toupper(card->family.text[0]), card->family.text + 1);
        return phrase("%s", asset_text(name.text));
    }
    return card->kind == CARD_FAVOUR  ? phrase("Favours")
           : card->kind == CARD_REFIT ? phrase("Refits")
                                      : phrase("Staff");
}

static void draw_cell(const Album *album, Canvas *canvas, const Cell *cell) {
    const Box box = cell_box(album, cell);
    const bool met = scrapbook_find(album->book, cell->card->id);
    if (cell->first) {
        Box row = row_box(album, cell->row);
        label_draw(canvas, cut_left(&row, LABEL_WIDTH - 8), text_left(TEXT_SMALL, CYAN),
                   family_name(cell->card));
    }
    panel_draw(canvas, box, (PanelStyle){.radius = 8, .fill = met ? VIOLET : PLUM});
    card_badge_draw(canvas, cell->card, box, (Pose){1, .tint = met ? NO_COLOUR : SILHOUETTE});
    if (!met) {
        text_draw(canvas, point_moved(box_centre(box), 0, 4), text_centred(TEXT_BODY, PENCIL),
                  phrase("?"));
    }
}

static void draw_met(Canvas *canvas, Box rest, const Card *card, const Clipping *clipping) {
    const CardProse prose = card_prose(card, canvas->catalogue);
    Block blocks[] = {
        block_text(text_centred(TEXT_LARGE, WHITE), phrase("%s", asset_text(card->name))),
        block_text(text_plain(TEXT_BODY, GOLD, ALIGN_CENTRE), phrase("%s", prose.text)),
        block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE),
                   phrase("%s", asset_text(card->quip))),
    };
    label_draw(canvas, cut_bottom(&rest, 32), text_centred(TEXT_SMALL, CYAN),
               clipping->best_night > 0
                   ? phrase("Best night: %s", points_brief(clipping->best_night).text)
                   : phrase("Not yet held for a night"));
    column_draw(canvas, rest, blocks, COUNT_OF(blocks));
}

static void draw_unmet(Canvas *canvas, Box rest) {
    Block blocks[] = {
        block_text(text_centred(TEXT_LARGE, WHITE), phrase("Not met yet")),
        block_text(text_plain(TEXT_BODY, LILAC, ALIGN_CENTRE),
                   phrase("Any card can turn up in the back office, between two nights.")),
    };
    column_draw(canvas, box_inset(rest, 0, 30), blocks, COUNT_OF(blocks));
}

static void draw_page(const Album *album, Canvas *canvas, const Card *card) {
    const Clipping *clipping = scrapbook_find(album->book, card->id);
    const TextStyle price_style = text_left(TEXT_BODY, WHITE);
    const Phrase price = phrase("%d", card->price);
    Box body = SHEET_BODY;
    const Box page = cut_right(&body, PAGE_WIDTH);
    panel_draw(canvas, page, (PanelStyle){22, PLUM, rarity_colour(card->rarity), 3});
    Box rest = box_inset(page, 16, 12);
    Box head = cut_top(&rest, 34);
    const Box price_box = cut_right(&head, fish_count_width(canvas, price_style, price));
    label_draw(canvas, head, text_left(TEXT_SMALL, rarity_colour(card->rarity)),
               card_kind_name(card));
    const Box picture = cut_top(&rest, PICTURE_HEIGHT);
    const float hop = arch(comfort_progress(canvas, album->screen.age - album->chosen_at, 0, 0.2f));
    panel_draw(canvas, box_around(box_centre(picture), picture.h - 12, picture.h - 12),
               (PanelStyle){.radius = PILL, .fill = VIOLET});
    card_picture_draw(
        canvas, card, point_moved(box_foot(picture), 0, -4 - 10 * hop),
        (Pose){picture.h / CARD_PICTURE_HEIGHT, .tint = clipping ? NO_COLOUR : SILHOUETTE});
    if (clipping) {
        fish_count_draw(canvas, box_centre(price_box), price_style, price);
        draw_met(canvas, rest, card, clipping);
    } else {
        text_draw(canvas, point_moved(box_centre(picture), 0, 24), text_centred(TEXT_HUGE, LILAC),
                  phrase("?"));
        draw_unmet(canvas, rest);
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Album *album = (Album *)screen;
    const CardCount count = scrapbook_count(album->book, album->deck);
    Canvas *canvas = ui->canvas;
    Box head = sheet_begin(ui, screen, phrase("Scrapbook"), (Phrase){""});
    label_draw(canvas, cut_right(&head, PAGE_WIDTH), text_centred(TEXT_LARGE, GOLD),
               phrase("%d of %d met", count.met, count.all));
    gauge_draw(canvas, box_around(box_centre(head), head.w - 28, 16),
               (float)count.met / (float)int_max(count.all, 1));
    for (int i = 0; i < album->count; i++) {
        draw_cell(album, canvas, &album->cells[i]);
    }
    if (album->count > 0) {
        const Cell *chosen = &album->cells[album->chosen];
        panel_draw(canvas, box_grown(cell_box(album, chosen), 4),
                   (PanelStyle){12, NO_COLOUR, GOLD, 4});
        draw_page(album, canvas, chosen->card);
    }
}

Screen *scrapbook_screen(const Deck *deck, const Scrapbook *book) {
    static const ScreenKind kind = {"scrapbook", .take = take, .draw = draw, .is_sheet = true};
    Album *album = screen_new(&kind, sizeof *album);
    album->deck = deck;
    album->book = book;
    lay_out(album);
    for (int i = album->count - 1; i >= 0; i--) {
        album->chosen = scrapbook_find(book, album->cells[i].card->id) ? i : album->chosen;
    }
    return &album->screen;
}
