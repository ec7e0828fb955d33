// Bakes commands into one texture, straight into its memory. Without a graphics card it is how
// stretching, tinting and grouping are paid for only once.
#pragma once

#include "draw_list.h"
#include "sprite_cache.h"

// `area` is the union of their bounds. They are laid over each other, or there is one, which is
// only tinted. The texture stays the cache's own, and is baked only if it is not there. Returns
// NULL in a shortage.
Texture *bake(Target *target, SpriteCache *cache, const Command *commands, int count,
              SDL_Rect area);

// Each swaps the command's texture for one that has this done already, if that can be had.
void bake_tint(Target *target, SpriteCache *cache, Command *command);
void bake_stretch(Target *target, SpriteCache *cache, Command *command);
