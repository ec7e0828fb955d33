// Sprites that are made on the spot, which is to say text and panels. Each is kept for as long as
// frames go on asking for it.
#pragma once

#include "view/canvas.h"

typedef struct Scraps Scraps;

enum { SCRAP_NUMBERS = 6 };

// All that decides a scrap's pixels.
typedef struct {
    int numbers[SCRAP_NUMBERS];
    const char *text; // no longer than a phrase; NULL for a panel
} ScrapKey;

Scraps *scraps_open(void);
void scraps_close(Scraps *scraps);
void scraps_clear(Scraps *scraps);
void scraps_next_frame(Scraps *scraps);

// The sprite kept under `key`. If `is_new` comes back true the caller fills it in.
Sprite *scraps_find(Scraps *scraps, ScrapKey key, bool *is_new);
