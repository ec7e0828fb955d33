#include "patches.h"

#include "base/common.h"
#include "headroom.h"

#include <stdlib.h>
#include <string.h>

// Each patch costs a call to pixman, which is worth so many clear pixels. A narrower solid run
// would seldom hide a whole tile.
enum { BAND_ROWS = 8, CALL_PIXELS = 256, GAP_MIN = CALL_PIXELS / BAND_ROWS, SOLID_RUN_MIN = 24 };

// For each column of a band of rows, its pixels ANDed together, and ORed.
typedef struct {
    SDL_Rect area;
    Uint32 *in_all;
    Uint32 *in_any;
} Band;

static void gather(const Band *band, const SDL_Surface *surface) {
    const int width = band->area.w;
    Uint32 *restrict in_all = band->in_all;
    Uint32 *restrict in_any = band->in_any;
    const Uint32 *rows[BAND_ROWS];
    for (int i = 0; i < BAND_ROWS; i++) {
        const int y = band->area.y + int_min(i, band->area.h - 1);
        rows[i] = (const Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
    }
    for (int x = 0; x < width; x++) {
        Uint32 all = rows[0][x];
        Uint32 any = all;
        for (int i = 1; i < BAND_ROWS; i++) {
            all &= rows[i][x];
            any |= rows[i][x];
        }
        in_all[x] = all;
        in_any[x] = any;
    }
}

// Lengthens the area just above, if that has the same columns.
static void add(Areas *areas, SDL_Rect area) {
    for (int i = areas->count - 1; i >= 0; i--) {
        SDL_Rect *above = &areas->items[i];
        if (above->x == area.x && above->w == area.w && above->y + above->h == area.y) {
            above->h += area.h;
            return;
        }
    }
    areas->items = array_grown(areas->items, &areas->capacity, areas->count + 1, sizeof area);
    areas->items[areas->count++] = area;
}

static void cut_inked(Areas *inked, const Band *band) {
    SDL_Rect run = {0, band->area.y, 0, band->area.h};
    for (int x = 0; x < band->area.w; x++) {
        if (band->in_any[x] >> 24 == 0) {
            continue;
        }
        if (run.w > 0 && x - (run.x + run.w) >= GAP_MIN) {
            add(inked, run);
            run.w = 0;
        }
        run.x = run.w > 0 ? run.x : x;
        run.w = x + 1 - run.x;
    }
    if (run.w > 0) {
        add(inked, run);
    }
}

static bool overlaps_a_third(const Areas *areas, int one, int other, SDL_Rect both) {
    for (int i = 0; i < areas->count; i++) {
        if (i != one && i != other && SDL_HasIntersection(&both, &areas->items[i])) {
            return true;
        }
    }
    return false;
}

// Wherever the clear pixels taken in cost less than the call saved.
static void join_neighbours(Areas *inked) {
    for (int upper = 0; upper < inked->count; upper++) {
        SDL_Rect *above = &inked->items[upper];
        for (int lower = upper + 1;
             lower < inked->count && inked->items[lower].y <= above->y + above->h; lower++) {
            const SDL_Rect below = inked->items[lower];
            SDL_Rect both;
            SDL_UnionRect(above, &below, &both);
            if (both.w * both.h - above->w * above->h - below.w * below.h < CALL_PIXELS &&
                !overlaps_a_third(inked, upper, lower, both)) {
                *above = both;
                inked->count--;
                memmove(&inked->items[lower], &inked->items[lower + 1],
                        (size_t)(inked->count - lower) * sizeof both);
                lower--;
            }
        }
    }
}

static void cut_solid(Areas *solid, const Band *band) {
    for (int start = 0, end = 0; start < band->area.w; start = ++end) {
        while (end < band->area.w && band->in_all[end] >> 24 == 0xff) {
            end++;
        }
        if (end - start >= SOLID_RUN_MIN) {
            add(solid, (SDL_Rect){start, band->area.y, end - start, band->area.h});
        }
    }
}

Patches patches_cut(const SDL_Surface *surface) {
    const SDL_Rect whole = {0, 0, surface->w, surface->h};
    Patches patches = {0};
    if (surface->format->Amask == 0) {
        add(&patches.inked, whole);
        add(&patches.solid, whole);
    } else {
        Band band = {whole, allocate((size_t)whole.w * sizeof(Uint32)),
                     allocate((size_t)whole.w * sizeof(Uint32))};
        for (; band.area.y < whole.h; band.area.y += BAND_ROWS) {
            band.area.h = int_min(BAND_ROWS, whole.h - band.area.y);
            gather(&band, surface);
            cut_inked(&patches.inked, &band);
            cut_solid(&patches.solid, &band);
        }
        join_neighbours(&patches.inked);
        free(band.in_all);
        free(band.in_any);
    }
    patches.opaque = patches.solid.count == 1 && SDL_RectEquals(patches.solid.items, &whole);
    return patches;
}

void patches_free(Patches *patches) {
    free(patches->inked.items);
    free(patches->solid.items);
    *patches = (Patches){0};
}
