// Each draws one family of contact sheets into `folder`.
#pragma once

#include "rig.h"

// Every attribute on every fur, at both sizes, and the items that lie over each other.
void draw_cat_sheets(Rig *rig, const char *folder);

// One moment of a seeded run in every look, at every zone.
void draw_look_sheets(Rig *rig, const char *folder);

// These two play the game. The first leaves the records that it makes in a new folder in `folder`.
void draw_screen_sheets(Rig *rig, const char *folder);
void draw_motion_sheets(Rig *rig, const char *folder);

// Every night of the Tour and its card, the map and a report.
void draw_tour_sheets(Rig *rig, const char *folder);

// A whole Residency that a bot plays: each night, each rent day and office, and the results.
void draw_residency_sheets(Rig *rig, const char *folder);

// Each page of the options, and a run under each accessibility setting.
void draw_option_sheets(Rig *rig, const char *folder);

// Taking sides, and a game of each mode for two that bots play.
void draw_couch_sheets(Rig *rig, const char *folder);

// Film strips of a whole Classic night, each headliner and the finale, and all that awards unlock.
void draw_show_sheets(Rig *rig, const char *folder);
