#include "cutout.h"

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

Cutout cutout_trimmed(Cutout cutout) {
    SDL_Surface *whole = cutout.surface;
    if (!whole) {
        return cutout;
    }
    const SDL_Rect ink = inked_area(whole);
    cutout.corner = (SDL_Point){cutout.corner.x + ink.x, cutout.corner.y + ink.y};
    cutout.blank = SDL_RectEmpty(&ink);
    // The software renderer blends this format fastest.
    cutout.surface = cutout.blank ? NULL
                                  : SDL_CreateRGBSurfaceWithFormat(0, ink.w, ink.h, 32,
                                                                   SDL_PIXELFORMAT_ARGB8888);
    if (cutout.surface) {
        SDL_SetSurfaceBlendMode(whole, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(whole, &ink, cutout.surface, NULL);
    }
    SDL_FreeSurface(whole);
    return cutout;
}

Cutout cutout_of_drawing(const Drawing *drawing, Point anchor, float scale, float density) {
    const float size = density * scale;
    const Box box = box_moved(drawing->view_box, -anchor.x, -anchor.y);
    const SDL_Rect area = {(int)floorf(box.x * size), (int)floorf(box.y * size),
                           (int)(box.w * size) + 2, (int)(box.h * size) + 2};
    SDL_Surface *surface = drawing_rasterise(drawing, anchor, size, area);
    return cutout_trimmed((Cutout){surface, {area.x, area.y}, .density = density});
}

// With no alpha it is copied, not blended.
static SDL_Surface *opaque_layer(const Drawing *drawing, float density, SDL_Rect area) {
    SDL_Surface *layer = drawing_rasterise(drawing, (Point){0, 0}, density, area);
    SDL_Surface *opaque = layer ? SDL_ConvertSurfaceFormat(layer, SDL_PIXELFORMAT_RGB888, 0) : NULL;
    SDL_FreeSurface(layer);
    if (opaque) {
        SDL_SetSurfaceBlendMode(opaque, SDL_BLENDMODE_NONE);
    }
    return opaque;
}

Cutout cutout_of_backdrop(const Drawing *under, const Drawing *over, Framing framing) {
    const SDL_Rect area = {-framing.origin.x, -framing.origin.y, framing.width, framing.height};
    SDL_Surface *both = opaque_layer(under, framing.density, area);
    SDL_Surface *top = both ? drawing_rasterise(over, (Point){0, 0}, framing.density, area) : NULL;
    if (!top || SDL_BlitSurface(top, NULL, both, NULL) != 0) {
        SDL_FreeSurface(both);
        both = NULL;
    }
    SDL_FreeSurface(top);
    return (Cutout){both, {area.x, area.y}, .density = framing.density};
}

Sprite cutout_to_sprite(Cutout cutout, Painter *painter) {
    if (!cutout.surface) {
        if (!cutout.blank) {
            shortage_note(&painter->shortage, SDL_GetError());
        }
        return (Sprite){0};
    }
    const Sprite sprite = {
        .decal = painter_decal_of(painter, cutout.surface),
        .pixels = {cutout.corner.x, cutout.corner.y, cutout.surface->w, cutout.surface->h},
        .density = cutout.density,
    };
    SDL_FreeSurface(cutout.surface);
    return sprite.decal ? sprite : (Sprite){0};
}

void sprite_free(Sprite *sprite) {
    decal_release(sprite->decal);
    *sprite = (Sprite){0};
}
