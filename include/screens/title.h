// The title's two menus, in the order in which they are shown.
#pragma once

typedef enum {
    ITEM_PLAY,
    ITEM_DIFFICULTY,
    ITEM_MODES,
    ITEM_SCORES,
    ITEM_HISTORY,
    ITEM_AWARDS,
    ITEM_HELP,
    ITEM_OPTIONS,
    ITEM_QUIT,
    ITEM_COUNT
} TitleItem;

// Under More to play.
typedef enum {
    WAY_TOUR,
    WAY_AFTER_HOURS,
    WAY_DAILY,
    WAY_PRACTICE,
    WAY_HOUSE_RULES,
    WAY_MARATHON,
    WAY_BACK,
    WAY_COUNT
} TitleWay;
