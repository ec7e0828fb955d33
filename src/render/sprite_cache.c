#include "sprite_cache.h"

// A small one may well be wanted again on the next beat.
enum { SMALL_PIXELS = 4096, SMALL_KEPT_FRAMES = 45 };

static void forget(SpriteCache *cache, int place) {
    texture_release(cache->sprites[place].texture);
    cache->sprites[place] = (Sprite){0};
    cache->last_used[place] = 0;
}

void sprite_cache_next_frame(SpriteCache *cache) {
    cache->frame++;
    for (int i = 0; i < CACHED_SPRITES_MAX; i++) {
        if (cache->last_used[i] && cache->frame - cache->last_used[i] > cache->kept_frames[i]) {
            forget(cache, i);
        }
    }
}

void sprite_cache_clear(SpriteCache *cache) {
    for (int i = 0; i < CACHED_SPRITES_MAX; i++) {
        forget(cache, i);
    }
}

// A search starts at a place of the key's own, so that most are found at the first try.
static int place_tried(uint64_t key, int tries) {
    return (int)((key + (uint64_t)tries) % CACHED_SPRITES_MAX);
}

const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key) {
    for (int tries = 0; tries < CACHED_SPRITES_MAX; tries++) {
        const int place = place_tried(key, tries);
        if (cache->keys[place] == key && cache->last_used[place]) {
            cache->last_used[place] = cache->frame;
            return &cache->sprites[place];
        }
    }
    return NULL;
}

const Sprite *sprite_cache_add(SpriteCache *cache, uint64_t key, Sprite sprite, int kept_frames) {
    int idlest = place_tried(key, 0);
    for (int tries = 1; tries < CACHED_SPRITES_MAX && cache->last_used[idlest]; tries++) {
        const int place = place_tried(key, tries);
        idlest = cache->last_used[place] < cache->last_used[idlest] ? place : idlest;
    }
    forget(cache, idlest);
    cache->keys[idlest] = key;
    cache->last_used[idlest] = cache->frame;
    cache->kept_frames[idlest] = int_max(
        kept_frames, sprite.pixels.w * sprite.pixels.h <= SMALL_PIXELS ? SMALL_KEPT_FRAMES : 0);
    cache->sprites[idlest] = sprite;
    return &cache->sprites[idlest];
}
