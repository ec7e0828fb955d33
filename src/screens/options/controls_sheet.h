// How the rebinding screen looks: a row of slots for each command, and a card while it listens.
#pragma once

#include "save/rebinding.h"
#include "view/widgets.h"

enum { RESET_ROW = COMMAND_COUNT, CONTROL_ROWS };

typedef struct {
    int row; // a Command, or RESET_ROW
    int column;
} Cell;

typedef struct {
    Bindings *bindings; // borrowed
    Hardware hardware;
    Device device; // whose names the slots have
    Cell selected;
    Point pointer;
    float patience; // while it listens, falls from 1 to 0
    bool reset_asked;
    Phrase news; // of the last change; may be empty
    bool news_is_refusal;
} ControlsSheet;

Box cell_box(Cell cell);
Phrase command_name(Command command);

// The selection must not be the reset row.
static inline BindingSlot selected_slot(const ControlsSheet *sheet) {
    return (BindingSlot){sheet->hardware, (Command)sheet->selected.row, sheet->selected.column};
}

void controls_sheet_draw(const ControlsSheet *sheet, Canvas *canvas);
