// What the title offers, and where. The first is the big board on the pavement, the next twelve are
// the posters on the wall in reading order, and the rest are the row beneath them.
#pragma once

#include "render/geometry.h"

typedef enum {
    ITEM_BOARD, // Continue, or else Classic on the difficulty that was played last
    ITEM_CLASSIC,
    ITEM_DAILY,
    ITEM_DAILY_RESIDENCY,
    ITEM_RESIDENCY,
    ITEM_TOUR,
    ITEM_MARATHON,
    ITEM_AFTER_HOURS,
    ITEM_PRACTICE,
    ITEM_VERSUS,
    ITEM_CO_OP,
    ITEM_CHALLENGE,
    ITEM_HOUSE,
    ITEM_SCORES,
    ITEM_HISTORY,
    ITEM_AWARDS,
    ITEM_HELP,
    ITEM_OPTIONS,
    ITEM_CREDITS,
    ITEM_QUIT,
    ITEM_COUNT
} TitleItem;

enum { WALL_COLUMNS = 4, WALL_ROWS = 3, TITLE_LINKS = ITEM_COUNT - ITEM_SCORES };

Box title_item_box(TitleItem item);
