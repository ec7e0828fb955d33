#include "table_picker.h"

#include "menu.h"
#include "routes.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

static const Box previous_button = {560, 38, 48, 48};
static const Box next_button = {936, 38, 48, 48};

static void add_pages(TablePicker *picker, const App *app, Mode mode, Difficulty difficulty) {
    const Phrase name = run_name(mode, difficulty);
    const TableId plain = table_id(mode_id(mode), difficulty, false);
    const TableId assisted = table_id(mode_id(mode), difficulty, true);
    picker->pages[picker->count++] = (TablePage){plain, mode, difficulty, name};
    if (ledger_table(app->ledger, assisted).count > 0) {
        picker->pages[picker->count++] =
            (TablePage){assisted, mode, difficulty, phrase("%s, assisted", name.text)};
    }
}

void table_picker_start(TablePicker *picker, const App *app, TableId first_shown) {
    *picker = (TablePicker){0};
    for (Mode mode = MODE_CLASSIC; mode < MODE_COUNT; mode++) {
        for (Difficulty each = DIFFICULTY_EASY; each < DIFFICULTY_COUNT; each++) {
            if (mode_is_ranked(mode) && mode_difficulty(mode, each) == each) {
                add_pages(picker, app, mode, each);
            }
        }
    }
    for (int i = 0; i < picker->count; i++) {
        picker->current = strcmp(picker->pages[i].id.text, first_shown.text) ? picker->current : i;
    }
}

bool table_picker_take(TablePicker *picker, App *app, const Input *input) {
    int step = step_taken(app, input, BUTTON_LEFT, BUTTON_RIGHT);
    if (input->kind == INPUT_CLICK) {
        step = box_holds(next_button, input->pointer) - box_holds(previous_button, input->pointer);
    }
    picker->current = (picker->current + step + picker->count) % picker->count;
    return step != 0;
}

void table_picker_draw(const TablePicker *picker, Canvas *canvas) {
    const Point middle = point_mix(box_centre(previous_button), box_centre(next_button), 0.5f);
    const PanelStyle round = {PILL, VIOLET, LILAC, 2};
    panel_draw(canvas, previous_button, round);
    picture_draw(canvas, PICTURE_ARROW_LEFT, box_centre(previous_button));
    panel_draw(canvas, next_button, round);
    picture_draw(canvas, PICTURE_ARROW_RIGHT, box_centre(next_button));
    text_draw(canvas, point_moved(middle, 0, -6),
              (TextStyle){TEXT_LARGE, CYAN, ALIGN_CENTRE, LETTERS_BOLD},
              table_picker_page(picker)->name);
    for (int i = 0; i < picker->count; i++) {
        const float x = 18 * ((float)i - (float)(picker->count - 1) / 2);
        panel_draw(canvas, box_around(point_moved(middle, x, 22), 10, 10),
                   (PanelStyle){PILL, i == picker->current ? CYAN : NIGHT, CYAN, 2});
    }
}

void table_picker_play(const TablePicker *picker, App *app) {
    const TablePage *page = table_picker_page(picker);
    if (page->mode == MODE_DAILY) {
        stack_swap(&app->stack, daily_screen());
    } else {
        play_classic(app, page->difficulty);
    }
}

Phrase table_picker_play_label(const TablePicker *picker) {
    const TablePage *page = table_picker_page(picker);
    return page->mode == MODE_DAILY
               ? phrase("Today's Daily")
               : phrase("Play %s", run_name(page->mode, page->difficulty).text);
}
