#include "table_picker.h"

#include "menu.h"
#include "screens.h"
#include "view/panel.h"

#include <string.h>

static const Box corner = {480, 38, 504, 48};

// Back for -1, and on for 1.
static Box arrow_box(int step) {
    Box rest = corner;
    return step < 0 ? cut_left(&rest, corner.h) : cut_right(&rest, corner.h);
}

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

static void consider_twins(Search search, TablePage page, TableId assisted) {
    consider(search, page);
    if (records_table(&search.picker->saves->records, assisted).count > 0) {
        page.id = assisted;
        page.name = phrase("%s, assisted", page.name.text);
        consider(search, page);
    }
}

static void consider_mode(Search search, const Mode *mode, Difficulty difficulty) {
    for (int level = 1; mode->has_office && level <= LEVELS; level++) {
        consider_twins(search,
                       (TablePage){table_id_for_level(mode, level, false), mode, difficulty,
                                   level_name(mode, level), level},
                       table_id_for_level(mode, level, true));
    }
    if (!mode->has_office) {
        consider_twins(search,
                       (TablePage){table_id(mode, difficulty, false), mode, difficulty,
                                   .name = run_name(mode, difficulty)},
                       table_id(mode, difficulty, true));
    }
}

static void find_page(Search search) {
    const Records *records = &search.picker->saves->records;
    search.picker->count = 0;
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(i);
        for (Difficulty each = DIFFICULTY_EASY; each < DIFFICULTY_COUNT; each++) {
            if (mode->has_table && mode_has_own_rules(mode) &&
                mode_difficulty(mode, each) == each) {
                consider_mode(search, mode, each);
            }
        }
    }
    for (int i = 0; i < records->table_count; i++) {
        const ScoreTable *table = &records->tables[i];
        const char *name = table->rules.text;
        if (name[0] != '\0') {
            const bool assisted = strstr(table->id.text, "-assisted");
            consider(search, (TablePage){table->id, &house_mode,
                                         .name = assisted ? phrase("%s, assisted", name)
                                                          : phrase("%s", name)});
        }
    }
}

void table_picker_start(TablePicker *picker, const GameData *data, const SaveQueue *saves,
                        TableId first_shown) {
    *picker = (TablePicker){data, .saves = saves};
    find_page((Search){picker, first_shown.text});
}

bool table_picker_take(TablePicker *picker, Ui *ui, const Input *input) {
    int step = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    if (input->kind == INPUT_CLICK) {
        step = points_at(input, arrow_box(1)) - points_at(input, arrow_box(-1));
    }
    if (step != 0) {
        picker->index = (picker->index + step + picker->count) % picker->count;
        find_page((Search){picker, NULL});
    }
    return step != 0;
}

Standings table_picker_standings(const TablePicker *picker) {
    const TablePage *page = &picker->page;
    const ScoreTable table = records_table(&picker->saves->records, page->id);
    return standings_make(&table, &picker->data->rivals, page->mode, page->difficulty, 0);
}

void table_picker_draw(const TablePicker *picker, Canvas *canvas) {
    Box dots = box_inset(corner, corner.h + 8, -3);
    const float gap = fminf(18, (dots.w - 10) / (float)picker->count);
    arrow_draw(canvas, arrow_box(-1), PICTURE_ARROW_LEFT, VIOLET);
    arrow_draw(canvas, arrow_box(1), PICTURE_ARROW_RIGHT, VIOLET);
    label_put(canvas, &dots, text_centred(TEXT_LARGE, CYAN), picker->page.name);
    for (int i = 0; i <= picker->count; i++) {
        const bool current = i == picker->count; // last, over its neighbours
        const float x =
            gap * ((float)(current ? picker->index : i) - (float)(picker->count - 1) / 2);
        panel_draw(canvas, box_around(point_moved(box_centre(dots), x, 0), 10, 10),
                   (PanelStyle){PILL, current ? CYAN : NIGHT, CYAN, 2});
    }
}

// A lobby that only explains is passed over.
void table_picker_play(const TablePicker *picker, Ui *ui) {
    const TablePage *page = &picker->page;
    Route route = {page->mode->lobby == LOBBY_EXTRAS ? TO_START : TO_LOBBY,
                   .plan = {page->mode, .difficulty = page->difficulty, .level = page->level}};
    snprintf(route.path.text, sizeof route.path.text, "%s", page->id.text);
    ui_go(ui, route);
}

Phrase table_picker_play_label(const TablePicker *picker) {
    const TablePage *page = &picker->page;
    switch (page->mode->lobby) {
    case LOBBY_NONE:
        return phrase("Play %s", run_name(page->mode, page->difficulty).text);
    case LOBBY_RULES_SHELF:
        return phrase("These rules");
    case LOBBY_CALENDAR:
        return phrase("Today's %s", page->mode->name);
    default:
        return phrase("Play");
    }
}
