// Cards as the rows of a list: each one's picture, its name and what it does.
#pragma once

#include "core/tag.h"
#include "view/text.h"

// As much as its words need.
float card_row_height(Canvas *canvas, const Held *held, float width);

void card_row_draw(Canvas *canvas, const Held *held, Box row);
