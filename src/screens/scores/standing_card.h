// Beside a ladder: where the player stands on it, and who is next.
#pragma once

#include "table_picker.h"

void standing_card_draw(Canvas *canvas, const TablePicker *picker, const Standings *standings);

AttributeSet standing_face(const Standing *row, const GameData *data, const SaveQueue *saves);
