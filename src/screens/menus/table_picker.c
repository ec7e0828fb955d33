#include "table_picker.h"

#include "menu.h"
#include "routes.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

static const Box previous_button = {560, 38, 48, 48};
static const Box next_button = {936, 38, 48, 48};

// Looks for a page by its index, or by its id if that is set, while counting them all.
typedef struct {
    TablePicker *picker;
    const char *id;
} Search;

static void consider(Search search, TablePage page) {
    TablePicker *picker = search.picker;
    const bool found =
        search.id ? strcmp(page.id.text, search.id) == 0 : picker->count == picker->index;
    if (found || picker->count == 0) {
        picker->page = page;
    }
    picker->index = found ? picker->count : picker->index;
    picker->count++;
}

static void consider_mode(Search search, const App *app, Mode mode, Difficulty difficulty) {
    const Phrase name = run_name(mode, difficulty);
    const TableId assisted = table_id(mode_id(mode), difficulty, true);
    consider(search, (TablePage){table_id(mode_id(mode), difficulty, false), mode, difficulty, name,
                                 false});
    if (ledger_table(app->ledger, assisted).count > 0) {
        consider(search,
                 (TablePage){assisted, mode, difficulty, phrase("%s, assisted", name.text), false});
    }
}

static void find_page(Search search, const App *app) {
    const Records *records = &app->ledger->report.records;
    search.picker->count = 0;
    for (Mode mode = MODE_CLASSIC; mode < MODE_COUNT; mode++) {
        for (Difficulty each = DIFFICULTY_EASY; each < DIFFICULTY_COUNT; each++) {
            if (mode_is_ranked(mode) && mode_difficulty(mode, each) == each) {
                consider_mode(search, app, mode, each);
            }
        }
    }
    for (int i = 0; i < records->table_count; i++) {
        const ScoreTable *table = &records->tables[i];
        const char *name = table->rules.text;
        if (name[0] != '\0') {
            const bool assisted = strstr(table->id.text, "-assisted");
            consider(search, (TablePage){table->id,
                                         .name = assisted ? phrase("%s, assisted", name)
                                                          : phrase("%s", name),
                                         .house = true});
        }
    }
}

void table_picker_start(TablePicker *picker, const App *app, TableId first_shown) {
    *picker = (TablePicker){0};
    find_page((Search){picker, first_shown.text}, app);
}

bool table_picker_take(TablePicker *picker, App *app, const Input *input) {
    int step = step_taken(app, input, BUTTON_LEFT, BUTTON_RIGHT);
    if (input->kind == INPUT_CLICK) {
        step = box_holds(next_button, input->pointer) - box_holds(previous_button, input->pointer);
    }
    if (step != 0) {
        picker->index = (picker->index + step + picker->count) % picker->count;
        find_page((Search){picker, NULL}, app);
    }
    return step != 0;
}

Standings table_picker_standings(const TablePicker *picker, const App *app) {
    const TablePage *page = &picker->page;
    const ScoreTable table = ledger_table(app->ledger, page->id);
    return standings_make(&table, page->house ? NULL : &app->data->rivals, page->mode,
                          page->difficulty);
}

void table_picker_draw(const TablePicker *picker, Canvas *canvas) {
    const Point middle = point_mix(box_centre(previous_button), box_centre(next_button), 0.5f);
    const PanelStyle round = {PILL, VIOLET, LILAC, 2};
    panel_draw(canvas, previous_button, round);
    picture_draw(canvas, PICTURE_ARROW_LEFT, box_centre(previous_button));
    panel_draw(canvas, next_button, round);
    picture_draw(canvas, PICTURE_ARROW_RIGHT, box_centre(next_button));
    const TextStyle style = text_fitted(
        canvas, (TextStyle){TEXT_LARGE, CYAN, ALIGN_CENTRE, LETTERS_BOLD}, picker->page.name, 310);
    const float gap = fminf(18, 300 / (float)picker->count);
    text_draw(canvas, point_moved(middle, 0, -6), style,
              text_shortened(canvas, style, picker->page.name, 310));
    for (int i = 0; i <= picker->count; i++) {
        const bool current = i == picker->count; // last, over its neighbours
        const float x =
            gap * ((float)(current ? picker->index : i) - (float)(picker->count - 1) / 2);
        panel_draw(canvas, box_around(point_moved(middle, x, 22), 10, 10),
                   (PanelStyle){PILL, current ? CYAN : NIGHT, CYAN, 2});
    }
}

void table_picker_play(const TablePicker *picker, App *app) {
    const TablePage page = picker->page; // a copy, as its screen may be closed
    if (page.house) {
        open_house_rules(app, page.id.text);
    } else if (page.mode == MODE_DAILY) {
        stack_swap(&app->stack, daily_screen());
    } else if (page.mode == MODE_MARATHON) {
        play_marathon(app, page.difficulty);
    } else if (page.mode == MODE_AFTER_HOURS) {
        play_after_hours(app);
    } else {
        play_classic(app, page.difficulty);
    }
}

Phrase table_picker_play_label(const TablePicker *picker) {
    const TablePage *page = &picker->page;
    if (page->house) {
        return phrase("These rules");
    }
    if (page->mode == MODE_DAILY) {
        return phrase("Today's Daily");
    }
    return page->mode == MODE_CLASSIC ? phrase("Play %s", difficulty_name(page->difficulty))
                                      : phrase("Play");
}
