// The tabs that choose a high-score table, at the top of a sheet: a row of modes, and beside the
// title the tables of the one that is lit.
#pragma once

#include "screens.h"

enum { VARIANTS_SHOWN = 5, TABS_HEIGHT = 44 };

typedef struct {
    TableId id;
    const Mode *mode;
    Difficulty difficulty;
    Phrase name; // among its mode's
    int level;   // 0 in a mode that has none
} TablePage;

typedef struct {
    int page;
    Box box; // as last drawn
} Tab;

typedef struct {
    const GameData *data;
    const SaveQueue *saves;
    TablePage page; // the one that is shown
    int tab_count;
    Tab tabs[MODES_MAX + VARIANTS_SHOWN];
} TablePicker;

// Assisted tables and those of house rules are there only once they have a run.
void table_picker_start(TablePicker *picker, const GameData *data, const SaveQueue *saves,
                        TableId first_shown);

// Returns whether the page turned.
bool table_picker_take(TablePicker *picker, Ui *ui, const Input *input);

// It takes TABS_HEIGHT off the top of the sheet's body.
void table_picker_draw(TablePicker *picker, Canvas *canvas);

// What it leaves of the room between the sheet's two buttons.
static const Box PICKER_EXTRA = {410, 640, 264, 46};

Standings table_picker_standings(const TablePicker *picker);

// Starts a run for the table that is shown, or opens the sheet that leads to one.
void table_picker_play(const TablePicker *picker, Ui *ui);
Phrase table_picker_play_label(const TablePicker *picker);
