// Steps through the high-score tables, at the top right of a sheet.
#pragma once

#include "screens/app.h"

typedef struct {
    TableId id;
    Mode mode;
    Difficulty difficulty;
    Phrase name;
} TablePage;

typedef struct {
    TablePage pages[2 * MODE_COUNT * DIFFICULTY_COUNT];
    int count;
    int current;
} TablePicker;

// An assisted table is there only once it has a run.
void table_picker_start(TablePicker *picker, const App *app, TableId first_shown);

// Returns whether the page turned.
bool table_picker_take(TablePicker *picker, App *app, const Input *input);

void table_picker_draw(const TablePicker *picker, Canvas *canvas);

// Starts a run for the table that is shown, or opens the Daily's own sheet.
void table_picker_play(const TablePicker *picker, App *app);
Phrase table_picker_play_label(const TablePicker *picker);

static inline const TablePage *table_picker_page(const TablePicker *picker) {
    return &picker->pages[picker->current];
}
