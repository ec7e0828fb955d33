// The shelf of house rules: those that ship with the game and the player's own, each with what it
// changes or what is wrong with it.
#include "content/house_shelf.h"
#include "menu.h"
#include "screens.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

enum { ROWS_SHOWN = 9, ROW_STEP = 50 };

static const Box list_area = {40, 112, 316, ROWS_SHOWN *ROW_STEP};
static const Box card = {372, 112, 612, 448};
static const float page_seconds = 7; // for a summary that is too long to show at once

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

static Box row_box(int row) {
    return (Box){list_area.x, list_area.y + ROW_STEP * (float)row, list_area.w, ROW_STEP - 6};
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
    static const HouseEntry none = {.house.title.name = {"No house rules yet"}};
    return shelf->shelf.count > 0 ? &shelf->shelf.entries[shelf->selected] : &none;
}

static bool has_scores(const Shelf *shelf, const HouseEntry *entry) {
    return entry->loaded &&
           records_table(&shelf->saves->records, table_id_for_house(&entry->house.rules, false))
                   .count > 0;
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
        ui_go(ui, (Route){TO_SCORES, .table = table_id_for_house(&entry->house.rules, false)});
        return;
    }
    const bool confirmed = sheet_take(ui, input);
    if (confirmed && playable) {
        ui_go(ui, (Route){TO_START, .plan = house_rules_plan(&entry->house)});
    } else if (confirmed) {
        stack_swap(&ui->stack, house_rules_screen(shelf->data, shelf->saves, entry->path.text));
    }
}

static void draw_list(const Shelf *shelf, Canvas *canvas) {
    const int count = shelf->shelf.count;
    for (int row = 0; row < int_min(ROWS_SHOWN, count); row++) {
        const HouseEntry *entry = &shelf->shelf.entries[shelf->first_shown + row];
        const bool selected = shelf->first_shown + row == shelf->selected;
        const Box box = row_box(row);
        const Point left = {box.x + 26, box_centre(box).y};
        const TextStyle style = {TEXT_BODY, entry->loaded ? WHITE : CORAL, ALIGN_LEFT,
                                 LETTERS_BOLD};
        const Picture badge = entry->shipped ? PICTURE_STAR : PICTURE_HEART;
        panel_draw(canvas, box, (PanelStyle){12, selected ? VIOLET : PLUM, GOLD, selected ? 3 : 0});
        picture_draw(canvas, entry->loaded ? badge : PICTURE_CROSS, left);
        text_draw(
            canvas, point_moved(left, 24, 0), style,
            text_shortened(canvas, style, phrase("%s", entry->house.title.name.text), box.w - 60));
    }
    if (count > ROWS_SHOWN) {
        const float unit = (list_area.h - 6) / (float)count;
        canvas_fill(canvas,
                    (Box){list_area.x + list_area.w + 5,
                          list_area.y + unit * (float)shelf->first_shown, 6, unit * ROWS_SHOWN},
                    LILAC, 1);
    }
}

// The page that starts at that sentence. Returns the first that did not fit. Draws only if asked.
static int lay_out_page(const Shelf *shelf, Canvas *canvas, float top, int first, bool draw) {
    const TextStyle style = {TEXT_SMALL, WHITE, ALIGN_LEFT, LETTERS_PLAIN};
    int next = first;
    for (; next < shelf->summary.count; next++) {
        const Paragraph sentence = paragraph_make(
            canvas, style, phrase("%s", shelf->summary.sentences[next].text), card.w - 70);
        if (next > first && top + sentence.height > card.y + card.h - 32) {
            break;
        }
        if (draw) {
            panel_draw(canvas, box_around((Point){card.x + 30, top + 12}, 8, 8),
                       (PanelStyle){.radius = PILL, .fill = CYAN});
            paragraph_draw(canvas, &sentence, (Point){card.x + 44, top});
        }
        top += sentence.height + 5;
    }
    return next;
}

static void draw_summary(const Shelf *shelf, Canvas *canvas, float top) {
    int pages = 0;
    for (int first = 0; first < shelf->summary.count; pages++) {
        first = lay_out_page(shelf, canvas, top, first, false);
    }
    const int page =
        (int)((shelf->screen.age - shelf->selected_at) / page_seconds) % int_max(pages, 1);
    int first = 0;
    for (int i = 0; i <= page; i++) {
        first = lay_out_page(shelf, canvas, top, first, i == page);
    }
    if (pages > 1) {
        text_draw(canvas, (Point){card.x + card.w - 20, card.y + card.h - 18},
                  (TextStyle){TEXT_SMALL, LILAC, ALIGN_RIGHT, LETTERS_PLAIN},
                  phrase("%d of %d", page + 1, pages));
    }
}

static void draw_entry(const Shelf *shelf, Ui *ui, const HouseEntry *entry) {
    Canvas *canvas = ui->canvas;
    const HouseRules *house = &entry->house;
    const TextStyle title = {TEXT_LARGE, entry->loaded ? GOLD : CORAL, ALIGN_LEFT, LETTERS_BOLD};
    const TextStyle sentence = {TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_PLAIN};
    const TextStyle label = {TEXT_SMALL, CYAN, ALIGN_LEFT, LETTERS_BOLD};
    Point at = {card.x + 24, card.y + 34};
    text_draw(canvas, at, title,
              text_shortened(canvas, title, phrase("%s", house->title.name.text), card.w - 220));
    at.y += 26;
    if (!entry->loaded) {
        at.y +=
            14 + text_draw_wrapped(canvas, at, card.w - 48, label,
                                   entry->fault.line > 0
                                       ? phrase("%s, line %d", entry->file_name, entry->fault.line)
                                       : phrase("%s", entry->file_name));
        text_draw_wrapped(canvas, at, card.w - 48, sentence, phrase("%s", entry->fault.cause));
        return;
    }
    const ScoreTable table =
        records_table(&shelf->saves->records, table_id_for_house(&house->rules, false));
    const Phrase base =
        house->base.mode->one_difficulty
            ? phrase("%s", house->base.mode->name)
            : phrase("%s on %s", house->base.mode->name, difficulty_name(house->base.difficulty));
    if (table.count > 0) {
        text_draw(canvas, (Point){card.x + card.w - 24, card.y + 34},
                  (TextStyle){TEXT_SMALL, LILAC, ALIGN_RIGHT, LETTERS_BOLD},
                  phrase("Best %s", points_brief(table.entries[0].score).text));
    }
    at.y +=
        24 + text_draw_wrapped(canvas, at, card.w - 48, sentence, phrase("%s", house->title.about));
    text_draw(canvas, at, label, phrase("Based on %s", base.text));
    draw_summary(shelf, canvas, at.y + 18);
}

static Phrase footnote(const Shelf *shelf) {
    Path folder;
    Error error;
    if (shelf->shelf.trouble.text[0] != '\0') {
        return phrase("%s", shelf->shelf.trouble.text);
    }
    if (shelf->shelf.left_out > 0) {
        return phrase("Only the first %d files of a folder are listed; %d more are not.",
                      HOUSE_SHELF_MAX, shelf->shelf.left_out);
    }
    return house_shelf_folder(&folder, shelf->saves->folder.text, &error)
               ? phrase("Write your own, and drop the file on this window or put it in %s",
                        folder.text)
               : phrase("%s", error.text);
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
    panel_draw(canvas, card, (PanelStyle){.radius = 22, .fill = PLUM});
    draw_list(shelf, canvas);
    draw_entry(shelf, ui, entry);
    Paragraph note = paragraph_make(
        canvas, (TextStyle){TEXT_SMALL, LILAC, ALIGN_LEFT, LETTERS_PLAIN}, footnote(shelf), 940);
    note.count = int_min(note.count, 2);
    paragraph_draw(canvas, &note, (Point){list_area.x + 4, 578});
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
        entry->loaded ? table_id_for_house(&entry->house.rules, false) : (TableId){"none"};
    return strncmp(table.text, wanted, strlen(table.text)) == 0; // an assisted table's id is longer
}

Screen *house_rules_screen(const GameData *data, const SaveQueue *saves, const char *wanted) {
    static const ScreenKind kind = {"house rules", .take = take, .draw = draw, .close = leave};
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
