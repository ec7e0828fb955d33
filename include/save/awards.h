// The awards that ship with the game, and how far the player has got with each.
#pragma once

#include "save/progress.h"

typedef struct {
    int reached; // at most the goal
    int goal;
    bool earned;
} AwardStanding;

// An error reads "path:line: cause".
bool awards_load(Awards *awards, const char *asset_folder, Error *error);

AwardStanding award_standing(const Award *award, const AwardBests *bests);
int awards_earned(const Awards *awards, const AwardBests *bests);
