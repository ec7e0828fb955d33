// The title's menu, in the order in which it is shown. The first is there only when it has a game
// to offer. The modes under ITEM_MODES are in the order of their menu_place.
#pragma once

typedef enum {
    ITEM_CONTINUE,
    ITEM_PLAY,
    ITEM_DIFFICULTY,
    ITEM_RESIDENCY,
    ITEM_MODES,
    ITEM_SCORES,
    ITEM_HISTORY,
    ITEM_AWARDS,
    ITEM_HELP,
    ITEM_OPTIONS,
    ITEM_QUIT,
} TitleItem;
