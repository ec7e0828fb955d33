// Steps through the high-score tables, at the top right of a sheet.
#pragma once

#include "content/game_data.h"
#include "save/save_queue.h"
#include "screens/ui.h"

typedef struct {
    TableId id;
    const Mode *mode;
    Difficulty difficulty;
    Phrase name;
    int level; // 0 in a mode that has none
} TablePage;

typedef struct {
    const GameData *data;
    const SaveQueue *saves;
    TablePage page; // the one that is shown
    int index;
    int count;
} TablePicker;

// Assisted tables and those of house rules are there only once they have a run.
void table_picker_start(TablePicker *picker, const GameData *data, const SaveQueue *saves,
                        TableId first_shown);

// Returns whether the page turned.
bool table_picker_take(TablePicker *picker, Ui *ui, const Input *input);

void table_picker_draw(const TablePicker *picker, Canvas *canvas);

Standings table_picker_standings(const TablePicker *picker);

// Starts a run for the table that is shown, or opens the sheet that leads to one.
void table_picker_play(const TablePicker *picker, Ui *ui);
Phrase table_picker_play_label(const TablePicker *picker);

static inline const TablePage *table_picker_page(const TablePicker *picker) {
    return &picker->page;
}
