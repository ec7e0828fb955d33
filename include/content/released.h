// The rules that releases have shipped for each mode. The list is in the program and not in the
// assets, which a player can change.
#pragma once

#include "playthrough/replay.h"

// Whether a release had these rules and attributes for that mode and difficulty.
bool setup_was_released(const RunSetup *setup);

// For a replay that plays as recorded: whether that proves its score, under the rules that it
// names. If not, `doubt` says why, and what it does prove.
bool replay_proves_its_claim(const Replay *replay, Error *doubt);
