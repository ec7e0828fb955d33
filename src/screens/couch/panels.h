// How the two sides look before a game, and where their parts are for the mouse.
#pragma once

#include "sofa.h"
#include "view/canvas.h"

Box panel_box(int side);
Box seat_row_box(const Sofa *sofa, int side, SeatRow row);
Box seat_arrow_box(const Sofa *sofa, int side, SeatRow row, int step); // back for -1, and on for 1
Box rung_box(const Sofa *sofa, int rival);

void panels_draw(const Sofa *sofa, Canvas *canvas, const Sides *sides);
