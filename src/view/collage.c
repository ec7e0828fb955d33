#include "collage.h"

#include "brush.h"
#include "room.h"

// A small one may well be wanted again on the next beat. A large one is a frame of an animation.
enum { COLLAGES_MOST = 192, SMALL_PIXELS = 4096, SMALL_KEPT_FRAMES = 40, LARGE_KEPT_FRAMES = 1 };

// Up to this size, a stretched picture is not worth reading back to be cut into patches.
enum { UNCUT_PIXELS = 16000 };

struct Collages {
    int64_t frame;
    uint64_t signatures[COLLAGES_MOST];
    int64_t last_used[COLLAGES_MOST]; // 0 for a free place
    Decal *decals[COLLAGES_MOST];
};

Collages *collages_open(void) {
    return room_zeroed(1, sizeof(Collages));
}

static void forget(Collages *collages, int place) {
    decal_release(collages->decals[place]);
    collages->decals[place] = NULL;
    collages->last_used[place] = 0;
}

void collages_close(Collages *collages) {
    for (int i = 0; collages && i < COLLAGES_MOST; i++) {
        forget(collages, i);
    }
    free(collages);
}

void collages_forget(Collages *collages, const Decal *decal) {
    for (int i = 0; i < COLLAGES_MOST; i++) {
        if (collages->decals[i] == decal) {
            forget(collages, i);
        }
    }
}

void collages_next_frame(Collages *collages) {
    collages->frame++;
    for (int i = 0; i < COLLAGES_MOST; i++) {
        const Decal *decal = collages->decals[i];
        if (decal && collages->frame - collages->last_used[i] >
                         (decal->width * decal->height <= SMALL_PIXELS ? SMALL_KEPT_FRAMES
                                                                       : LARGE_KEPT_FRAMES)) {
            forget(collages, i);
        }
    }
}

// Blending on to a clear texture leaves each colour multiplied by its alpha, and SDL's rounding
// leaves a solid pixel slightly see-through.
static void straighten_alpha(SDL_Surface *surface) {
    Uint32 *pixel = surface->pixels;
    for (int left = surface->w * surface->h; left > 0; left--, pixel++) {
        const Uint32 alpha = *pixel >> 24;
        if (alpha == 0 || alpha == 255) {
            continue;
        }
        const Uint32 scale = (255 << 8) / alpha;
        Uint32 straight = alpha >= 248 ? 0xff000000 : alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            straight |= SDL_min((*pixel >> shift & 255) * scale >> 8, 255) << shift;
        }
        *pixel = straight;
    }
}

static Stroke moved_into(const Stroke *stroke, SDL_Rect area) {
    Stroke moved = *stroke;
    moved.place.x -= area.x;
    moved.place.y -= area.y;
    moved.bounds.x -= area.x;
    moved.bounds.y -= area.y;
    return moved;
}

static void paint_layer(SDL_Renderer *renderer, const Stroke *layer) {
    if (!stroke_is_divisible(layer)) {
        brush_paint(renderer, layer);
        return;
    }
    const Areas inked = layer->decal->patches.inked;
    brush_load(layer, !stroke_is_opaque(layer));
    for (int i = 0; i < inked.count; i++) {
        SDL_Rect area;
        if (stroke_patch_area(layer, inked.items[i], &area)) {
            brush_copy(renderer, layer, area);
        }
    }
}

static void paint_layers(SDL_Renderer *renderer, const Stroke *strokes, int count, SDL_Rect area) {
    if (count == 1) {
        const Stroke only = moved_into(strokes, area);
        brush_load(&only, false);
        SDL_RenderCopy(renderer, only.decal->texture, NULL, &only.place);
    }
    for (int i = 0; count > 1 && i < count; i++) {
        const Stroke layer = moved_into(&strokes[i], area);
        paint_layer(renderer, &layer);
    }
}

static SDL_Surface *read_back(SDL_Renderer *renderer, SDL_Rect area) {
    SDL_Surface *copy =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (copy) {
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, copy->pixels, copy->pitch);
    }
    return copy;
}

static Decal *bake(Painter *painter, const Stroke *strokes, int count, SDL_Rect area) {
    SDL_Renderer *renderer = painter->renderer;
    SDL_Texture *target = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_TARGET, area.w, area.h);
    if (!target || SDL_SetRenderTarget(renderer, target) != 0) {
        SDL_DestroyTexture(target);
        return NULL;
    }
    paint_layers(renderer, strokes, count, area);
    painter->work.pixels_baked += (int64_t)area.w * area.h;
    SDL_Surface *copy =
        count > 1 || area.w * area.h > UNCUT_PIXELS ? read_back(renderer, area) : NULL;
    SDL_SetRenderTarget(renderer, NULL);
    Decal *decal = NULL;
    if (count > 1 && copy) {
        SDL_DestroyTexture(target);
        straighten_alpha(copy);
        decal = painter_decal_of(painter, copy);
    } else {
        decal = painter_decal(painter, target,
                              copy ? patches_cut(copy) : patches_whole(area.w, area.h));
    }
    SDL_FreeSurface(copy);
    return decal;
}

// Where it is kept, or else the place that has been idle longest. Most are found at the first try.
static int place_for(const Collages *collages, uint64_t signature) {
    int idlest = (int)(signature % COLLAGES_MOST);
    for (uint64_t tries = 0; tries < COLLAGES_MOST; tries++) {
        const int place = (int)((signature % COLLAGES_MOST + tries) % COLLAGES_MOST);
        if (collages->signatures[place] == signature && collages->decals[place]) {
            return place;
        }
        idlest = collages->last_used[place] < collages->last_used[idlest] ? place : idlest;
    }
    return idlest;
}

Decal *collage_of(Collages *collages, Painter *painter, const Stroke *strokes, int count,
                  SDL_Rect area) {
    uint64_t signature = 0;
    for (int i = 0; i < count; i++) {
        const Stroke moved = moved_into(&strokes[i], area);
        signature = signature_mixed(signature, stroke_signature(&moved));
        signature = signature_mixed_with_four(signature, &moved.bounds);
    }
    const int place = place_for(collages, signature);
    if (collages->signatures[place] != signature || !collages->decals[place]) {
        Decal *baked =
            bake(painter, strokes, count, area); // first, as it may be made from the one that goes
        forget(collages, place);
        collages->signatures[place] = signature;
        collages->decals[place] = baked;
    }
    collages->last_used[place] = collages->frame;
    return collages->decals[place];
}
