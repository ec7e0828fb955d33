// The awards that ship with the game, and how far the player has got with each.
#pragma once

#include "store/progress.h"

typedef struct {
    int reached; // at most the goal
    int goal;
    bool earned;
} AwardStanding;

// A problem reads "path:line: cause".
bool awards_load(Awards *awards, const char *asset_folder, Problem *problem);

AwardStanding award_standing(const Award *award, const AwardBests *bests);
int awards_earned(const Awards *awards, const AwardBests *bests);
