// How a day's game is shown and passed on: its medal, its squares and its result.
#pragma once

#include "playthrough/medals.h"
#include "screens.h"

// For one that is not MEDAL_NONE.
Picture medal_picture(Medal medal);

// "Silver! Gold is 14,250."
Phrase medal_text(const MedalScores *medals, int64_t score);

// In the middle of the box. Each has a mark as well as its colour.
void squares_draw(Canvas *canvas, Box box, const Squares *squares);

void copy_daily_result(Ui *ui, const Mode *mode, const DailyRecord *day);
