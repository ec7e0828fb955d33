// Pictures of the game as it stands, and the way to its menus.
#pragma once

#include "rig.h"

// The title's two menus.
enum {
    ITEM_PLAY,
    ITEM_DIFFICULTY,
    ITEM_MODES,
    ITEM_SCORES,
    ITEM_HISTORY,
    ITEM_AWARDS,
    ITEM_HELP,
    ITEM_OPTIONS
};
enum { WAY_TOUR, WAY_AFTER_HOURS, WAY_DAILY, WAY_PRACTICE, WAY_HOUSE_RULES, WAY_MARATHON };

void still(Rig *rig, const char *folder, const char *name, double after_seconds);
void strip(Rig *rig, const char *folder, const char *name, double seconds_apart);

// Both start from a fresh title.
void choose(Rig *rig, int item);
void choose_mode(Rig *rig, int way);
