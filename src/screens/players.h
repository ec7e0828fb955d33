// The household's profiles and guests, as the players of a game.
#pragma once

#include "content/game_data.h"
#include "save/save_queue.h"

// The one whose turn it is. Until the first profile is renamed, it goes by its initials.
Player player_alone(const SaveQueue *saves);

// NO_PROFILE gives a guest, whose face goes by the side.
Player player_of_profile(const GameData *data, const SaveQueue *saves, int64_t profile, int side);

AttributeSet face_of_profile(const GameData *data, const SaveQueue *saves, int64_t profile);
