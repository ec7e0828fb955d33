// The game's own data, as it ships, and short ways to write cats and lists with it.
#pragma once

#include "content/game_data.h"

// Loaded on first use. The test fails if it cannot be.
const GameData *shipped(void);

RunSetup classic(Difficulty difficulty, uint64_t seed);

// "hat:top, held:fish"
AttributeSet wearing(const char *ids);

// A row for each id.
GuestList list_of(const char *vip_ids, const char *banned_ids);

// Lets time pass until a call would count, or the run ends.
void wait_for_cat(Run *run);

// The right call on the cat at the door.
Action right_call(const Run *run);
