// A player's gamecontrollerdb.txt. SDL's own reader drops a line that names no platform, trips on a
// byte-order mark, and says nothing of a bad line.
#pragma once

#include "base/error.h"

// As controls_add_mappings, but pads that are open may keep the mapping that they had.
bool mappings_add_file(const char *path, Error *error);
