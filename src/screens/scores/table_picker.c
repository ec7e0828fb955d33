#include "table_picker.h"

#include "menu.h"
#include "screens.h"
#include "view/panel.h"

#include <string.h>

static const Box variants = {400, 40, 584, 42};

// Every table, in the order of the tabs.
typedef struct {
    int count;
    TablePage *items;
} Pages;

static void add(Pages *pages, TablePage page) {
    pages->items = reallocate(pages->items, ((size_t)pages->count + 1) * sizeof page);
    pages->items[pages->count++] = page;
}

static void add_twins(Pages *pages, const Records *records, TablePage page, TableId assisted) {
    add(pages, page);
    if (records_table(records, assisted).count > 0) {
        page.id = assisted;
        page.name = page.mode->one_difficulty && page.level == 0
                        ? phrase("Assisted")
                        : phrase("%s, assisted", page.name.text);
        add(pages, page);
    }
}

static void add_mode(Pages *pages, const Records *records, const Mode *mode) {
    for (int level = 1; mode_has_levels(mode) && level <= LEVELS; level++) {
        add_twins(pages, records,
                  (TablePage){table_id_for_level(mode, level, false), mode, DIFFICULTY_NORMAL,
                              phrase("Level %d", level), level},
                  table_id_for_level(mode, level, true));
    }
    for (Difficulty each = 0; !mode_has_levels(mode) && each < DIFFICULTY_COUNT; each++) {
        if (mode_difficulty(mode, each) == each) {
            add_twins(pages, records,
                      (TablePage){table_id(mode, each, false), mode, each,
                                  .name = phrase("%s", difficulty_name(each))},
                      table_id(mode, each, true));
        }
    }
}

// Afresh each time, since the records can arrive late. The caller frees the items.
static Pages list_pages(const Records *records) {
    Pages pages = {.items = allocate(sizeof(TablePage))};
    for (int i = 0; i < mode_count(); i++) {
        if (mode_at(i)->has_table && mode_has_own_rules(mode_at(i))) {
            add_mode(&pages, records, mode_at(i));
        }
    }
    for (int i = 0; i < records->table_count; i++) {
        const ScoreTable *table = &records->tables[i];
        const char *name = table->rules.text;
        if (name[0] != '\0') {
            const bool assisted = table_id_is_assisted(table->id);
            add(&pages, (TablePage){table->id, &house_mode,
                                    .name = assisted ? phrase("%s, assisted", asset_text(name))
                                                     : phrase("%s", asset_text(name))});
        }
    }
    return pages;
}

// The first, if there is none by that id.
static int find_page(const Pages *pages, TableId id) {
    int index = pages->count - 1;
    while (index > 0 && strcmp(pages->items[index].id.text, id.text) != 0) {
        index--;
    }
    return index;
}

void table_picker_start(TablePicker *picker, const GameData *data, const SaveQueue *saves,
                        TableId first_shown) {
    const Pages pages = list_pages(&saves->records);
    *picker = (TablePicker){data, saves, .page = pages.items[find_page(&pages, first_shown)]};
    free(pages.items);
}

bool table_picker_take(TablePicker *picker, Ui *ui, const Input *input) {
    const Pages pages = list_pages(&picker->saves->records);
    const int shown = find_page(&pages, picker->page.id);
    int index = shown + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    for (const Tab *tab = picker->tabs; tab < picker->tabs + picker->tab_count; tab++) {
        if (button_used(input, 0, tab->box)) {
            sound_play(ui->sound, CUE_MENU_MOVE, 0);
            index = tab->page;
        }
    }
    picker->page = pages.items[(index + pages.count) % int_max(pages.count, 1)];
    free(pages.items);
    return index != shown;
}

Standings table_picker_standings(const TablePicker *picker) {
    const TablePage *page = &picker->page;
    const ScoreTable table = records_table(&picker->saves->records, page->id);
    return standings_make(&table, &picker->data->rivals, page->mode, page->difficulty, 0);
}

static void draw_tab(TablePicker *picker, Canvas *canvas, Tab tab, bool lit, Phrase label) {
    picker->tabs[picker->tab_count++] = tab;
    tab_draw(canvas, tab.box, lit, label);
}

static void draw_modes(TablePicker *picker, Canvas *canvas, const Pages *pages) {
    Box row = {SHEET_BODY.x - 6, SHEET_BODY.y - 8, SHEET_BODY.w + 12, TABS_HEIGHT};
    Phrase labels[MODES_MAX] = {0};
    Box places[MODES_MAX];
    int firsts[MODES_MAX];
    int count = 0;
    for (int i = 0; i < pages->count; i++) {
        if (i == 0 || pages->items[i].mode != pages->items[i - 1].mode) {
            firsts[count] = i;
            labels[count++] = phrase("%s", translated(pages->items[i].mode->name));
        }
    }
    tabs_lay_out(canvas, row, labels, count, places);
    for (int i = 0; i < count; i++) {
        draw_tab(picker, canvas, (Tab){firsts[i], places[i]},
                 pages->items[firsts[i]].mode == picker->page.mode, labels[i]);
    }
}

// Those on either side of the one that is shown stay in sight, so that the mouse can reach them
// all.
static void draw_variants(TablePicker *picker, Canvas *canvas, const Pages *pages) {
    const int shown = find_page(pages, picker->page.id);
    const int room = mode_has_own_rules(picker->page.mode) ? VARIANTS_SHOWN : 3;
    int first = shown;
    int end = shown + 1;
    for (int i = 0; i < room; i++) {
        first -=
            end - first < room && first > 0 && pages->items[first - 1].mode == picker->page.mode;
        end +=
            end - first < room && end < pages->count && pages->items[end].mode == picker->page.mode;
    }
    for (int i = first; i < end && (end - first > 1 || !picker->page.mode->one_difficulty); i++) {
        const Box box = box_column(variants, room - (end - i), room, 5);
        draw_tab(picker, canvas, (Tab){i, box}, i == shown, pages->items[i].name);
    }
}

void table_picker_draw(TablePicker *picker, Canvas *canvas) {
    const Pages pages = list_pages(&picker->saves->records);
    picker->tab_count = 0;
    draw_modes(picker, canvas, &pages);
    draw_variants(picker, canvas, &pages);
    free(pages.items);
    Box foot = sheet_slot(SLOT_EXTRA);
    prompt_draw(canvas, (Point){foot.x - 14, box_centre(foot).y}, BUTTON_LEFT);
    prompt_draw(canvas, (Point){foot.x + 22, box_centre(foot).y}, BUTTON_RIGHT);
    label_draw(canvas, (Box){foot.x + 62, foot.y, 90, foot.h}, text_left(TEXT_CRAMPED, WHITE),
               phrase("Table"));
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
        return phrase("The calendar");
    default:
        return phrase("Play");
    }
}
