// A night's takings against its rent, and its pay, which is counted out a line at a time.
#pragma once

#include "playthrough/playthrough.h"
#include "view/text.h"

// With the total, which comes last.
int payslip_line_count(const Playthrough *playthrough);

// `counted` is how many of those lines have been reached, and may have a fraction.
void payslip_draw(const Playthrough *playthrough, Canvas *canvas, Box box, float counted);
