#include "render/bitmap.h"

#include "headroom.h"

#include <math.h>

static SDL_Rect inked_area(const SDL_Surface *surface) {
    SDL_Point least = {surface->w, surface->h};
    SDL_Point most = {-1, -1};
    const Uint32 alpha = surface->format->Amask;
    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = (const Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (int x = 0; x < surface->w; x++) {
            if (row[x] & alpha) {
                least = (SDL_Point){int_min(least.x, x), int_min(least.y, y)};
                most = (SDL_Point){int_max(most.x, x), y};
            }
        }
    }
    return (SDL_Rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Bitmap bitmap_trimmed(Bitmap bitmap) {
    SDL_Surface *whole = bitmap.surface;
    if (!whole) {
        return bitmap;
    }
    const SDL_Rect ink = inked_area(whole);
    bitmap.corner = (SDL_Point){bitmap.corner.x + ink.x, bitmap.corner.y + ink.y};
    bitmap.blank = SDL_RectEmpty(&ink);

    bitmap.surface = bitmap.blank ? NULL
                                  : SDL_CreateRGBSurfaceWithFormat(0, ink.w, ink.h, 32,
                                                                   SDL_PIXELFORMAT_ARGB8888);
    if (bitmap.surface) {
        SDL_SetSurfaceBlendMode(whole, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(whole, &ink, bitmap.surface, NULL);
    }
    SDL_FreeSurface(whole);
    return bitmap;
}

Bitmap bitmap_of_svg(const Svg *svg, Point anchor, float scale, float density) {
    const float size = density * scale;
    const Box box = box_moved(svg->view_box, -anchor.x, -anchor.y);
    const SDL_Rect area = {(int)floorf(box.x * size), (int)floorf(box.y * size),
                           (int)(box.w * size) + 2, (int)(box.h * size) + 2};
    SDL_Surface *surface = svg_rasterise(svg, anchor, size, area);
    return bitmap_trimmed((Bitmap){surface, {area.x, area.y}, .density = density});
}

static bool lay_band(BackdropDraft *draft, const Svg *svg, int rows, SDL_BlendMode blending) {
    const Viewport *viewport = &draft->viewport;
    const SDL_Rect area = {-viewport->origin.x, draft->rows_done - viewport->origin.y,
                           viewport->area.w, rows};
    SDL_Surface *band = svg_rasterise(svg, (Point){0, 0}, viewport->density, area);
    const bool laid =
        band && SDL_SetSurfaceBlendMode(band, blending) == 0 &&
        SDL_BlitSurface(band, NULL, draft->surface, &(SDL_Rect){.y = draft->rows_done}) == 0;
    SDL_FreeSurface(band);
    return laid;
}

bool backdrop_add_band(BackdropDraft *draft, const Svg *under, const Svg *over, int pixels,
                       Bitmap *finished) {
    const Viewport viewport = draft->viewport;
    const int rows = int_clamp(pixels / viewport.area.w, 1, viewport.area.h - draft->rows_done);
    if (!draft->surface) {
        draft->surface = surface_with_headroom(viewport.area.w, viewport.area.h, true);
    }
    if (!draft->surface || !lay_band(draft, under, rows, SDL_BLENDMODE_NONE) ||
        !lay_band(draft, over, rows, SDL_BLENDMODE_BLEND)) {
        SDL_FreeSurface(draft->surface);
        draft->surface = NULL;
    }
    draft->rows_done += rows;
    if (draft->surface && draft->rows_done < viewport.area.h) {
        return false;
    }
    *finished = (Bitmap){
        draft->surface, {-viewport.origin.x, -viewport.origin.y}, .density = viewport.density};
    *draft = (BackdropDraft){.viewport = viewport};
    return true;
}
