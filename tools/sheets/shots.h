// Pictures of the game as it stands.
#pragma once

#include "rig.h"

void still(Rig *rig, const char *folder, const char *name, double after_seconds);
void strip(Rig *rig, const char *folder, const char *name, double seconds_apart);
