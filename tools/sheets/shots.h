// Pictures of the game as it stands.
#pragma once

#include "rig.h"

// They are left in a new folder in `folder`.
void launch_with_records(Rig *rig, const char *folder);

SDL_Surface *draw_with_all_art(Rig *rig);

void still(Rig *rig, const char *folder, const char *name, double after_seconds);
void strip(Rig *rig, const char *folder, const char *name, double seconds_apart);
