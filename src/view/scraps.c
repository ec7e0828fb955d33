#include "scraps.h"

#include "cutout.h"
#include "view/text.h"

#include <stdlib.h>
#include <string.h>

enum { SCRAPS_MAX = 384, SMALL_PIXELS = 4096, SMALL_KEPT_FRAMES = 45, LARGE_KEPT_FRAMES = 4 };

typedef struct {
    int numbers[SCRAP_NUMBERS];
    bool is_text;
    Phrase words;
} Label;

struct Scraps {
    int64_t frame;
    uint32_t hashes[SCRAPS_MAX]; // 0 for a free place
    int64_t last_used[SCRAPS_MAX];
    Sprite sprites[SCRAPS_MAX];
    Label labels[SCRAPS_MAX];
};

static uint32_t hash_of(ScrapKey key) {
    uint32_t hash = 0;
    for (int i = 0; i < SCRAP_NUMBERS; i++) {
        hash = hash * 31 + (uint32_t)key.numbers[i];
    }
    for (const char *letter = key.text; letter && *letter; letter++) {
        hash = hash * 31 + (unsigned char)*letter;
    }
    return hash ? hash : 1;
}

static bool is_labelled(const Label *label, ScrapKey key) {
    return memcmp(label->numbers, key.numbers, sizeof key.numbers) == 0 &&
           (key.text ? label->is_text && strcmp(label->words.text, key.text) == 0
                     : !label->is_text);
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
    for (int i = 0; i < SCRAPS_MAX; i++) {
        forget(scraps, i);
    }
}

void scraps_next_frame(Scraps *scraps) {
    scraps->frame++;
    for (int i = 0; i < SCRAPS_MAX; i++) {
        const SDL_Rect size = scraps->sprites[i].pixels;
        const int kept = size.w * size.h <= SMALL_PIXELS ? SMALL_KEPT_FRAMES : LARGE_KEPT_FRAMES;
        if (scraps->hashes[i] && scraps->frame - scraps->last_used[i] > kept) {
            forget(scraps, i);
        }
    }
}

static int least_used(const Scraps *scraps) {
    int place = 0;
    for (int i = 1; i < SCRAPS_MAX; i++) {
        place = scraps->last_used[i] < scraps->last_used[place] ? i : place;
    }
    return place;
}

Sprite *scraps_find(Scraps *scraps, ScrapKey key, bool *is_new) {
    const uint32_t hash = hash_of(key);
    int place = 0;
    while (place < SCRAPS_MAX &&
           (scraps->hashes[place] != hash || !is_labelled(&scraps->labels[place], key))) {
        place++;
    }
    *is_new = place == SCRAPS_MAX;
    if (*is_new) {
        place = least_used(scraps);
        forget(scraps, place);
        scraps->hashes[place] = hash;
        Label *label = &scraps->labels[place];
        memcpy(label->numbers, key.numbers, sizeof key.numbers);
        label->is_text = key.text != NULL;
        SDL_strlcpy(label->words.text, key.text ? key.text : "", sizeof label->words.text);
    }
    scraps->last_used[place] = scraps->frame;
    return &scraps->sprites[place];
}
