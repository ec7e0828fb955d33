// Each draws one family of contact sheets into `folder`.
#pragma once

#include "rig.h"

// Every attribute on every fur, at both sizes, and the items that lie over each other.
void draw_cat_sheets(Rig *rig, const char *folder);

// These two play the game, and keep its records in `folder` while they do.
void draw_screen_sheets(Rig *rig, const char *folder);
void draw_motion_sheets(Rig *rig, const char *folder);
