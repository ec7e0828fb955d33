#include "oven.h"

static Uint32 *row_of(const SDL_Surface *surface, int y) {
    return (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
}

// Blending on to a clear surface leaves each colour multiplied by its alpha, and SDL's rounding
// leaves a solid pixel slightly see-through.
static Uint32 straightened(Uint32 pixel) {
    const Uint32 alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255) {
        return pixel;
    }
    const Uint32 scale = (255 << 8) / alpha;
    Uint32 straight = alpha >= 248 ? 0xff000000 : alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        straight |= SDL_min((pixel >> shift & 255) * scale >> 8, 255) << shift;
    }
    return straight;
}

static void straighten_alpha(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        Uint32 *row = row_of(surface, y);
        for (const Uint32 *end = row + surface->w; row < end; row++) {
            *row = straightened(*row);
        }
    }
}

static bool bake_stretched(SDL_Surface *baked, const Decal *decal) {
    SDL_Surface *source = decal_view(decal);
    const bool stretched = source && SDL_SoftStretchLinear(source, NULL, baked, NULL) == 0;
    SDL_FreeSurface(source);
    return stretched;
}

static bool add_layer(SDL_Surface *baked, const Stroke *layer, SDL_Rect area, bool blended) {
    SDL_Surface *source = stroke_is_divisible(layer) ? stroke_view(layer) : NULL;
    if (!source) {
        return false;
    }
    SDL_SetSurfaceBlendMode(source, blended ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    const Areas inked = layer->decal->patches.inked;
    for (int i = 0; i < inked.count; i++) {
        SDL_Rect shown;
        if (stroke_patch_area(layer, inked.items[i], &shown)) {
            const SDL_Rect from = stroke_source(layer, shown);
            SDL_BlitSurface(source, &from, baked,
                            &(SDL_Rect){shown.x - area.x, shown.y - area.y, 0, 0});
        }
    }
    SDL_FreeSurface(source);
    return true;
}

static bool bake(SDL_Surface *baked, const Stroke *strokes, int count, SDL_Rect area) {
    if (count == 1) {
        return stroke_is_divisible(strokes) ? add_layer(baked, strokes, area, false)
                                            : bake_stretched(baked, strokes->decal);
    }
    for (int i = 0; i < count; i++) {
        if (!add_layer(baked, &strokes[i], area, !stroke_is_opaque(&strokes[i]))) {
            return false;
        }
    }
    if (baked->format->Amask) {
        straighten_alpha(baked);
    }
    return true;
}

Decal *oven_bake(Painter *painter, const Stroke *strokes, int count, SDL_Rect area) {
    // What is baked on a backdrop needs no alpha either.
    const Uint32 format = SDL_RectEquals(&strokes[0].bounds, &area) ? strokes[0].decal->format
                                                                    : SDL_PIXELFORMAT_ARGB8888;
    Decal *decal = painter_clear_decal(painter, format, area.w, area.h, SPARE_PLENTY);
    SDL_Surface *baked = decal ? decal_view(decal) : NULL;
    if (baked && bake(baked, strokes, count, area)) {
        decal->patches = patches_cut(baked);
        painter->work.pixels_baked += (int64_t)area.w * area.h;
    } else if (decal) {
        shortage_note(&painter->shortage, SDL_GetError());
        decal_release(decal);
        decal = NULL;
    }
    SDL_FreeSurface(baked);
    return decal;
}
