// --verify: re-runs a replay with no window or sound, and says what it proves.
#pragma once

#include "base/error.h"

// `log_path` may be NULL.
bool verify(const char *replay_path, const char *log_path, Error *error);
