// Every card that bears on tonight, to be read during a pause.
#pragma once

#include "screens/ui.h"

typedef struct {
    int page;
    int page_count; // as last drawn
} CardPages;

void card_pages_take(CardPages *pages, Ui *ui, const Input *input, Box box);
void card_pages_draw(CardPages *pages, Canvas *canvas, const Playthrough *playthrough, Box box);
