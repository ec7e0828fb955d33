#include "patches.h"

#include "core/common.h"
#include "room.h"

#include <stdlib.h>
#include <string.h>

// Each patch costs a call to SDL, so a shorter run is not worth its own.
enum { BAND_ROWS = 16, SOLID_RUN_LEAST = 28, CLEAR_RUN_LEAST = 16 };

typedef enum { CLEAR, MIXED, SOLID } Cover;

typedef struct {
    Patches patches;
    int room;
    int width;
    Uint32 *in_all; // for each column of the band, its pixels ANDed together
    Uint32 *in_any; // and ORed
    int *above;     // for each column, the last patch to have begun there, counting from 1
} Cutter;

static void gather_band(const Cutter *cutter, const SDL_Surface *surface, int top, int rows) {
    const int width = cutter->width;
    Uint32 *restrict in_all = cutter->in_all;
    Uint32 *restrict in_any = cutter->in_any;
    memset(in_all, 0xff, (size_t)width * sizeof *in_all);
    memset(in_any, 0, (size_t)width * sizeof *in_any);
    for (int y = top; y < top + rows; y++) {
        const Uint32 *restrict row =
            (const Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (int x = 0; x < width; x++) {
            in_all[x] &= row[x];
            in_any[x] |= row[x];
        }
    }
}

static Cover cover_at(const Cutter *cutter, int x) {
    if (cutter->in_any[x] >> 24 == 0) {
        return CLEAR;
    }
    return cutter->in_all[x] >> 24 == 0xff ? SOLID : MIXED;
}

static void add_patch(Cutter *cutter, SDL_Rect area, bool solid) {
    Patches *patches = &cutter->patches;
    if (area.w == 0) {
        return;
    }
    Patch *above = cutter->above[area.x] > 0 ? &patches->items[cutter->above[area.x] - 1] : NULL;
    if (above && above->solid == solid && above->area.w == area.w &&
        above->area.y + above->area.h == area.y) {
        above->area.h += area.h;
        return;
    }
    patches->items = room_for(patches->items, &cutter->room, patches->count + 1, sizeof(Patch));
    patches->items[patches->count++] = (Patch){area, solid};
    cutter->above[area.x] = patches->count;
}

static void cut_band(Cutter *cutter, int top, int rows) {
    int blended_from = 0;
    for (int start = 0, end = 0; start < cutter->width; start = end) {
        const Cover cover = cover_at(cutter, start);
        while (end < cutter->width && cover_at(cutter, end) == cover) {
            end++;
        }
        const bool at_an_end = start == blended_from || end == cutter->width;
        if (cover == SOLID ? end - start >= SOLID_RUN_LEAST
                           : cover == CLEAR && (at_an_end || end - start >= CLEAR_RUN_LEAST)) {
            add_patch(cutter, (SDL_Rect){blended_from, top, start - blended_from, rows}, false);
            add_patch(cutter, (SDL_Rect){start, top, cover == SOLID ? end - start : 0, rows}, true);
            blended_from = end;
        }
    }
    add_patch(cutter, (SDL_Rect){blended_from, top, cutter->width - blended_from, rows}, false);
}

Patches patches_cut(const SDL_Surface *surface) {
    const int width = surface->w;
    Cutter cutter = {
        .width = width,
        .in_all = room_zeroed(width, sizeof *cutter.in_all),
        .in_any = room_zeroed(width, sizeof *cutter.in_any),
        .above = room_zeroed(width, sizeof *cutter.above),
    };
    if (surface->format->Amask == 0) {
        add_patch(&cutter, (SDL_Rect){0, 0, width, surface->h}, true);
    }
    for (int top = 0; surface->format->Amask != 0 && top < surface->h; top += BAND_ROWS) {
        const int rows = int_min(BAND_ROWS, surface->h - top);
        gather_band(&cutter, surface, top, rows);
        cut_band(&cutter, top, rows);
    }
    free(cutter.in_all);
    free(cutter.in_any);
    free(cutter.above);
    return cutter.patches;
}
