// The Residency's managers in a row, with the chosen one in the spotlight and their opening hand
// beside them.
#pragma once

#include "content/game_data.h"
#include "save/records.h"
#include "screens/ui.h"

typedef struct {
    const GameData *data;
    const Progress *progress;
    int count;
    int chosen; // as in a Plan
    float lit;  // where the spotlight is, on its way to the chosen one
} LineUp;

LineUp line_up_start(const GameData *data, const Progress *progress, int chosen);

// Whether the chosen one can be played.
bool line_up_is_open(const LineUp *line_up);

void line_up_take(LineUp *line_up, Ui *ui, const Input *input, Box box);
void line_up_update(LineUp *line_up, float seconds);
void line_up_draw(const LineUp *line_up, Canvas *canvas, Box box, bool focused);
