// The shelf of house rules: those that ship with the game and the player's own, each with what it
// changes or what is wrong with it.
#include "base/language.h"
#include "content/house_shelf.h"
#include "menu.h"
#include "platform/desktop.h"
#include "screens.h"
#include "view/cards.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

enum { ROWS_SHOWN = 7, LIST_WIDTH = 330, FOOTNOTE_HEIGHT = 66 };

static const float page_seconds = 7; // for a summary that is too long to show at once
static const Box mixer_button = {684, 38, 300, 44};
static const Box download_button = {744, 572, 240, 46};

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    HouseShelf shelf;
    int selected;
    int first_shown;
    float selected_at; // the screen's age
    RulesSummary summary;
} Shelf;

static Box list_box(void) {
    return (Box){SHEET_BODY.x, SHEET_BODY.y, LIST_WIDTH, SHEET_BODY.h - FOOTNOTE_HEIGHT};
}

static Box row_box(int row) {
    return box_row(list_box(), row, ROWS_SHOWN, 6);
}

static void select_entry(Shelf *shelf, int index) {
    const HouseEntry *entry = &shelf->shelf.entries[index];
    shelf->selected = index;
    shelf->selected_at = shelf->screen.age;
    // A row beyond the selection stays in sight, so that the mouse can scroll too.
    shelf->first_shown = int_clamp(shelf->first_shown, index - ROWS_SHOWN + 2, index - 1);
    shelf->first_shown =
        int_clamp(shelf->first_shown, 0, int_max(shelf->shelf.count - ROWS_SHOWN, 0));
    if (entry->loaded) {
        house_rules_summarise(&entry->house, shelf->data, &shelf->summary);
    }
}

// An empty shelf gives an entry that is not loaded, and has no path.
static const HouseEntry *selected_entry(const Shelf *shelf) {
    static const HouseEntry none = {.house.title.name = {MARKED("No house rules yet")}};
    return shelf->shelf.count > 0 ? &shelf->shelf.entries[shelf->selected] : &none;
}

static bool has_scores(const Shelf *shelf, const HouseEntry *entry) {
    return entry->loaded &&
           records_table(&shelf->saves->records, house_rules_table(&entry->house, false)).count > 0;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Shelf *shelf = (Shelf *)screen;
    const int count = shelf->shelf.count;
    const int step = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    for (int row = 0; row < int_min(ROWS_SHOWN, count); row++) {
        if (button_used(input, 0, row_box(row))) {
            select_entry(shelf, shelf->first_shown + row);
        }
    }
    if (step != 0 && count > 0) {
        select_entry(shelf, (shelf->selected + step + count) % count);
    }
    const HouseEntry *entry = selected_entry(shelf);
    const bool playable = entry->loaded;
    if (has_scores(shelf, entry) && sheet_extra_used(ui, input, BUTTON_RIGHT)) {
        ui_go(ui, (Route){TO_SCORES, .table = house_rules_table(&entry->house, false)});
        return;
    }
    if (button_used(input, BUTTON_AGAIN, mixer_button)) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        ui_go(ui, (Route){.to = TO_MIXER});
        return;
    }
    if (ui->on_a_page && count > 0 && button_used(input, BUTTON_LEFT, download_button)) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        desktop_hand_over(entry->path.text);
    }
    const bool confirmed = sheet_take(ui, input);
    if (confirmed && playable) {
        ui_go(ui, (Route){TO_START, .plan = house_rules_plan(&entry->house)});
    } else if (confirmed) {
        stack_swap(&ui->stack, house_rules_screen(shelf->data, shelf->saves, entry->path.text));
    }
}

static void draw_row(const Shelf *shelf, Canvas *canvas, const HouseEntry *entry, Box rest) {
    const Card picture = {entry->house.title.picture, .kind = CARD_FAVOUR};
    const Box badge = cut_left(&rest, rest.h);
    const int64_t best =
        entry->loaded
            ? records_best(&shelf->saves->records, house_rules_table(&entry->house, false)).score
            : 0;
    if (entry->loaded) {
        card_picture_fit(canvas, &picture, badge);
    } else {
        picture_draw(canvas, PICTURE_CROSS, box_centre(badge));
    }
    cut_left(&rest, 8);
    label_draw(canvas, cut_bottom(&rest, 22),
               text_plain(TEXT_CRAMPED, best > 0 ? GOLD : LILAC, ALIGN_LEFT),
               best > 0        ? phrase("Best: %s", points_brief(best).text)
               : entry->loaded ? phrase("Not played yet")
                               : phrase("It has a mistake"));
    label_draw(canvas, rest, text_left(TEXT_BODY, entry->loaded ? WHITE : CORAL),
               phrase("%s", asset_text(entry->house.title.name.text)));
}

static void draw_list(const Shelf *shelf, Canvas *canvas) {
    const int count = shelf->shelf.count;
    for (int row = 0; row < int_min(ROWS_SHOWN, count); row++) {
        const HouseEntry *entry = &shelf->shelf.entries[shelf->first_shown + row];
        row_draw(canvas, row_box(row), shelf->first_shown + row == shelf->selected);
        draw_row(shelf, canvas, entry, box_inset(row_box(row), 6, 4));
    }
    if (count > ROWS_SHOWN) {
        const Box list = list_box();
        const float unit = list.h / (float)count;
        canvas_fill(canvas,
                    (Box){list.x + list.w + 5, list.y + unit * (float)shelf->first_shown, 6,
                          unit * ROWS_SHOWN},
                    LILAC, 1);
    }
}

// The page that starts at that sentence. Returns the first that did not fit. Draws only if asked.
static int lay_out_page(const Shelf *shelf, Canvas *canvas, Box rest, int first, bool draw) {
    const Box bullets = cut_left(&rest, 20);
    int next = first;
    for (; next < shelf->summary.count; next++) {
        const Paragraph sentence =
            paragraph_make(canvas, text_plain(TEXT_SMALL, WHITE, ALIGN_LEFT),
                           phrase("%s", shelf->summary.sentences[next].text), rest.w);
        if (next > first && sentence.height > rest.h) {
            break;
        }
        if (draw) {
            panel_draw(canvas,
                       box_around((Point){bullets.x + 6, rest.y + sentence.line_height / 2}, 8, 8),
                       (PanelStyle){.radius = PILL, .fill = CYAN});
            paragraph_draw(canvas, &sentence, (Point){rest.x, rest.y});
        }
        cut_top(&rest, sentence.height + 5);
    }
    return next;
}

static void draw_summary(const Shelf *shelf, Canvas *canvas, Box box) {
    const Box foot = cut_bottom(&box, text_height(canvas, TEXT_SMALL));
    int pages = 0;
    for (int first = 0; first < shelf->summary.count; pages++) {
        first = lay_out_page(shelf, canvas, box, first, false);
    }
    const int page =
        (int)((shelf->screen.age - shelf->selected_at) / page_seconds) % int_max(pages, 1);
    int first = 0;
    for (int i = 0; i <= page; i++) {
        first = lay_out_page(shelf, canvas, box, first, i == page);
    }
    if (pages > 1) {
        label_draw(canvas, foot, text_plain(TEXT_SMALL, LILAC, ALIGN_RIGHT),
                   phrase("%d of %d", page + 1, pages));
    }
}

// As many as there is room for, and then how many more.
static void draw_cards(Canvas *canvas, Box *rest, const OwnCards *own) {
    enum { ACROSS = 4, HEIGHT = 124, NAME_HEIGHT = 48 };
    const Box row = cut_top(rest, own->count > 0 ? HEIGHT : 0);
    const int shown = own->count > ACROSS ? ACROSS - 1 : own->count;
    for (int i = 0; i < shown; i++) {
        Box place = box_column(row, i, ACROSS, 8);
        prose_draw(canvas, cut_bottom(&place, NAME_HEIGHT), text_centred(TEXT_CRAMPED, WHITE),
                   phrase("%s", asset_text(own->cards[i].name)));
        card_picture_fit(canvas, &own->cards[i], place);
    }
    if (shown < own->count) {
        prose_draw(canvas, box_column(row, shown, ACROSS, 8), text_centred(TEXT_BODY, LILAC),
                   phrase("and %d more", own->count - shown));
    }
}

static void draw_entry(const Shelf *shelf, Canvas *canvas, Box rest, const HouseEntry *entry) {
    const HouseRules *house = &entry->house;
    const TextStyle sentence = text_plain(TEXT_BODY, WHITE, ALIGN_LEFT);
    const TextStyle label = text_left(TEXT_SMALL, CYAN);
    Box head = cut_top(&rest, text_height(canvas, TEXT_LARGE) + 12);
    const Box corner = cut_right(&head, 110);
    label_draw(canvas, head, text_left(TEXT_LARGE, entry->loaded ? GOLD : CORAL),
               phrase("%s", asset_text(house->title.name.text)));
    if (!entry->loaded) {
        prose_put(canvas, &rest, label,
                  entry->fault.line > 0 ? phrase("%s, line %d", entry->file_name, entry->fault.line)
                                        : phrase("%s", entry->file_name));
        cut_top(&rest, 14);
        prose_put(canvas, &rest, sentence, phrase_of_message(entry->fault.cause));
        return;
    }
    const Phrase base = house->base.mode->one_difficulty
                            ? phrase("%s", translated(house->base.mode->name))
                            : phrase("%s on %s", translated(house->base.mode->name),
                                     difficulty_name(house->base.difficulty));
    Box top = cut_top(&rest, 92);
    card_picture_fit(canvas, &(Card){house->title.picture, .kind = CARD_FAVOUR},
                     (Box){corner.x, corner.y, corner.w, corner.h + top.h});
    cut_right(&top, corner.w + 6);
    prose_draw(canvas, top, sentence, phrase("%s", asset_text(house->title.about)));
    cut_top(&rest, 12);
    label_put(canvas, &rest, label, phrase("Based on %s", base.text));
    draw_cards(canvas, &rest, &house->cards);
    draw_summary(shelf, canvas, box_inset(rest, 0, 4));
}

static Phrase footnote(const Shelf *shelf, const Ui *ui) {
    Path folder;
    Error error;
    if (shelf->shelf.trouble.text[0] != '\0') {
        return phrase_of_message(shelf->shelf.trouble.text);
    }
    if (shelf->shelf.left_out > 0) {
        return phrase(plural("Only the first %d files of a folder are listed; %d more is not.",
                             "Only the first %d files of a folder are listed; %d more are not.",
                             shelf->shelf.left_out),
                      HOUSE_SHELF_MAX, shelf->shelf.left_out);
    }
    if (ui->on_a_page) {
        return phrase("Download one, change it in a text editor, and drop it on this page.");
    }
    return house_shelf_folder(&folder, shelf->saves->folder.text, &error)
               ? phrase("Write your own, and drop the file on this window or put it in %s",
                        folder.text)
               : phrase_of_message(error.text);
}

static void draw(Screen *screen, Ui *ui) {
    const Shelf *shelf = (Shelf *)screen;
    const HouseEntry *entry = selected_entry(shelf);
    const bool playable = entry->loaded;
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("House rules"),
                playable ? phrase("Play") : phrase("Read again"));
    if (has_scores(shelf, entry)) {
        sheet_extra_draw(canvas, BUTTON_RIGHT, phrase("Its high scores"));
    }
    button_draw(canvas, mixer_button, (ButtonLook){VIOLET, WHITE, BUTTON_AGAIN, false},
                phrase("Mix your own"));
    Box body = SHEET_BODY;
    Box foot = cut_bottom(&body, FOOTNOTE_HEIGHT);
    if (ui->on_a_page) {
        cut_right(&foot, download_button.w + 8);
        button_draw(canvas, download_button, (ButtonLook){VIOLET, WHITE, BUTTON_LEFT, false},
                    phrase("Download"));
    }
    prose_draw(canvas, box_inset(foot, 4, 4), text_plain(TEXT_SMALL, LILAC, ALIGN_LEFT),
               footnote(shelf, ui));
    draw_list(shelf, canvas);
    cut_left(&body, LIST_WIDTH + 16);
    draw_entry(shelf, canvas, box_inset(tile_draw(canvas, body, false), 8, 0), entry);
}

static void leave(Screen *screen, Ui *ui) {
    (void)ui;
    house_shelf_free(&((Shelf *)screen)->shelf);
}

static bool is_wanted(const HouseEntry *entry, const char *wanted) {
    if (strcmp(entry->path.text, wanted) == 0) {
        return true;
    }
    const TableId table =
        entry->loaded ? house_rules_table(&entry->house, false) : (TableId){"none"};
    return strncmp(table.text, wanted, strlen(table.text)) == 0; // an assisted table's id is longer
}

Screen *house_rules_screen(const GameData *data, const SaveQueue *saves, const char *wanted) {
    static const ScreenKind kind = {"house rules", .take = take, .draw = draw, .is_sheet = true,
                                    .close = leave};
    Shelf *shelf = screen_new(&kind, sizeof *shelf);
    shelf->data = data;
    shelf->saves = saves;
    house_shelf_read(&shelf->shelf, data, data->folder.text, saves->folder.text);
    for (int i = shelf->shelf.count - 1; i >= 0; i--) {
        const bool found = is_wanted(&shelf->shelf.entries[i], wanted);
        if (found || i == 0) {
            select_entry(shelf, i);
            break;
        }
    }
    return &shelf->screen;
}
