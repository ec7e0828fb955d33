#include "render/bitmap.h"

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

Bitmap bitmap_of_backdrop(const Svg *under, const Svg *over, Viewport viewport) {
    const SDL_Rect area = {-viewport.origin.x, -viewport.origin.y, viewport.area.w,
                           viewport.area.h};
    SDL_Surface *bottom = svg_rasterise(under, (Point){0, 0}, viewport.density, area);
    // With no alpha it is copied, not blended.
    SDL_Surface *both = bottom ? SDL_ConvertSurfaceFormat(bottom, SDL_PIXELFORMAT_RGB888, 0) : NULL;
    SDL_FreeSurface(bottom);
    SDL_Surface *top = both ? svg_rasterise(over, (Point){0, 0}, viewport.density, area) : NULL;
    if (!top || SDL_SetSurfaceBlendMode(both, SDL_BLENDMODE_NONE) != 0 ||
        SDL_BlitSurface(top, NULL, both, NULL) != 0) {
        SDL_FreeSurface(both);
        both = NULL;
    }
    SDL_FreeSurface(top);
    return (Bitmap){both, {area.x, area.y}, .density = viewport.density};
}
