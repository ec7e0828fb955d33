// Bakes commands into one texture, straight into its memory. Without a graphics card it is how
// stretching, tinting and grouping are paid for only once.
#pragma once

#include "draw_list.h"
#include "sprite_cache.h"

// `area` is the union of their bounds. They are laid over each other and tinted, and must be
// divisible; or there is one, which is only stretched. The texture stays the cache's own, and is
// baked only if it is not there. Returns NULL in a shortage.
Texture *bake(Target *target, SpriteCache *cache, const Command *commands, int count,
              SDL_Rect area);

// Swaps a stretched or tinted texture for one that is drawn as it is, if that can be had.
void bake_pose(Target *target, SpriteCache *cache, Command *command);
