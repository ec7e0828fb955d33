#include "scraps.h"

#include "cutout.h"

#include <stdlib.h>
#include <string.h>

enum { SCRAPS_MOST = 384, SMALL_PIXELS = 4096, SMALL_KEPT_FRAMES = 45, LARGE_KEPT_FRAMES = 4 };

struct Scraps {
    int64_t frame;
    uint32_t hashes[SCRAPS_MOST]; // 0 for a free place
    int64_t last_used[SCRAPS_MOST];
    Sprite sprites[SCRAPS_MOST];
    ScrapKey keys[SCRAPS_MOST];
};

static uint32_t hash_of(const char *text) {
    uint32_t hash = 0;
    for (; *text; text++) {
        hash = hash * 31 + (unsigned char)*text;
    }
    return hash ? hash : 1;
}

static void forget(Scraps *scraps, int place) {
    sprite_free(&scraps->sprites[place]);
    scraps->hashes[place] = 0;
    scraps->last_used[place] = 0;
}

Scraps *scraps_open(void) {
    return calloc(1, sizeof(Scraps));
}

void scraps_close(Scraps *scraps) {
    if (scraps) {
        scraps_clear(scraps);
        free(scraps);
    }
}

void scraps_clear(Scraps *scraps) {
    for (int i = 0; i < SCRAPS_MOST; i++) {
        forget(scraps, i);
    }
}

void scraps_next_frame(Scraps *scraps) {
    scraps->frame++;
    for (int i = 0; i < SCRAPS_MOST; i++) {
        const SDL_Rect size = scraps->sprites[i].pixels;
        const int kept = size.w * size.h <= SMALL_PIXELS ? SMALL_KEPT_FRAMES : LARGE_KEPT_FRAMES;
        if (scraps->hashes[i] && scraps->frame - scraps->last_used[i] > kept) {
            forget(scraps, i);
        }
    }
}

static int least_used(const Scraps *scraps) {
    int place = 0;
    for (int i = 1; i < SCRAPS_MOST; i++) {
        place = scraps->last_used[i] < scraps->last_used[place] ? i : place;
    }
    return place;
}

Sprite *scraps_find(Scraps *scraps, const ScrapKey *key, bool *is_new) {
    const uint32_t hash = hash_of(key->text);
    int place = 0;
    while (place < SCRAPS_MOST &&
           (scraps->hashes[place] != hash || strcmp(scraps->keys[place].text, key->text) != 0)) {
        place++;
    }
    *is_new = place == SCRAPS_MOST;
    if (*is_new) {
        place = least_used(scraps);
        forget(scraps, place);
        scraps->hashes[place] = hash;
        scraps->keys[place] = *key;
    }
    scraps->last_used[place] = scraps->frame;
    return &scraps->sprites[place];
}
