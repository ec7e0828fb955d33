// Sprites that are made on the spot: text, panels and what is baked. Each is kept under a hash of
// all that decides its pixels, for as long as frames go on asking for it.
#pragma once

#include "texture.h"

enum { CACHED_SPRITES_MAX = 512 };

// Zeroed, it is empty.
typedef struct {
    int64_t frame;
    uint64_t keys[CACHED_SPRITES_MAX];
    int64_t last_used[CACHED_SPRITES_MAX]; // 0 for a free place
    int kept_frames[CACHED_SPRITES_MAX];
    Sprite sprites[CACHED_SPRITES_MAX];
} SpriteCache;

// Comes before all else in a frame.
void sprite_cache_next_frame(SpriteCache *cache);
void sprite_cache_clear(SpriteCache *cache);

// NULL if there is none.
const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key);

// Takes the sprite over. It goes once it has been idle for `kept_frames`, or longer if it is small.
const Sprite *sprite_cache_add(SpriteCache *cache, uint64_t key, Sprite sprite, int kept_frames);
