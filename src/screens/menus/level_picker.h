// The Residency's levels in a row, with the hardships of the chosen one beside them.
#pragma once

#include "content/game_data.h"
#include "save/save_queue.h"
#include "screens/ui.h"

typedef struct {
    const GameData *data;
    const SaveQueue *saves;
    const Mode *mode;
    bool assisted; // as a game that was started now would be
    int chosen;    // from 1
} LevelPicker;

// Both are of the chosen level.
bool level_picker_is_open(const LevelPicker *picker);
TableId level_picker_table(const LevelPicker *picker);

void level_picker_take(LevelPicker *picker, Ui *ui, const Input *input, Box box);
void level_picker_draw(const LevelPicker *picker, Canvas *canvas, Box box, bool focused);
