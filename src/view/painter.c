#include "painter.h"

#include "brush.h"
#include "light.h"

#include <stdlib.h>

// A frame is painted a strip at a time, so that what is painted over is still in the processor's
// cache. A strip is a whole number of tiles high.
enum { STRIP_ROWS = 64 };

typedef struct {
    Painter *painter;
    const Stroke *stroke;
    int64_t *tally; // of the pixels drawn
} Job;

static LastFrame frame_on(const SDL_Surface *surface) {
    enum { SAMPLES = 16 }; // along the diagonal
    if (!surface) {
        return (LastFrame){0};
    }
    const size_t pixel_size = surface->format->BytesPerPixel;
    uint64_t fingerprint = signature_mixed((uintptr_t)surface->pixels, surface->format->format);
    for (int i = 0; i < SAMPLES; i++) {
        const char *row =
            (const char *)surface->pixels + (ptrdiff_t)(surface->h * i / SAMPLES) * surface->pitch;
        Uint32 pixel = 0;
        memcpy(&pixel, row + (size_t)(surface->w * i / SAMPLES) * pixel_size, pixel_size);
        fingerprint = signature_mixed(fingerprint, pixel);
    }
    return (LastFrame){surface->w, surface->h, fingerprint};
}

void painter_begin(Painter *painter, SDL_Renderer *renderer, SDL_Surface *surface) {
    strokes_drop(&painter->strokes, 0);
    painter->renderer = renderer;
    painter->surface = surface;
    painter->work = (FrameWork){0};
    const LastFrame left = painter->last_frame;
    const LastFrame found = frame_on(surface);
    if (found.width != left.width || found.height != left.height ||
        found.fingerprint != left.fingerprint) {
        damage_close(painter->damage);
        painter->damage = surface ? damage_open(surface->w, surface->h) : NULL;
        painter->last_frame = found;
    }
}

void painter_free(Painter *painter) {
    strokes_drop(&painter->strokes, 0);
    free(painter->strokes.items);
    damage_close(painter->damage);
}

static Decal *adopt(Painter *painter, Decal made) {
    if (!made.texture) {
        shortage_note(&painter->shortage, SDL_GetError());
        return NULL;
    }
    Decal *decal = room_zeroed(1, sizeof *decal);
    *decal = made;
    decal->serial = ++painter->decals_made;
    decal->users = 1;
    painter->work.textures_made++;
    return decal;
}

// A lock on a streaming texture of the software renderer gives the very memory that it draws from.
Decal *painter_clear_decal(Painter *painter, Uint32 format, int width, int height, Spare spare) {
    // SDL copies opaque rows of an even width past the processor's cache, which slows all that is
    // then drawn over them.
    const int padded = SDL_ISPIXELFORMAT_ALPHA(format) ? width : width | 1;
    SDL_Texture *texture = room_for_pixels(padded, height, spare)
                               ? SDL_CreateTexture(painter->renderer, format,
                                                   SDL_TEXTUREACCESS_STREAMING, padded, height)
                               : NULL;
    Memory memory = {0};
    if (!texture) {
        SDL_OutOfMemory(); // this renderer has no other limit, but SDL 3 does not say so
    } else if (SDL_LockTexture(texture, NULL, &memory.pixels, &memory.pitch) == 0) {
        SDL_UnlockTexture(texture);
    } else {
        SDL_DestroyTexture(texture);
        texture = NULL;
    }
    return adopt(painter, (Decal){texture, width, height, format, .memory = memory});
}

// A decal outlasts the frame, so it cannot go by whether this one has a surface.
static bool is_software(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE);
}

Decal *painter_decal_of(Painter *painter, SDL_Surface *surface) {
    const SDL_Rect whole = {0, 0, surface->w, surface->h};
    if (!is_software(painter->renderer)) {
        return adopt(painter, (Decal){SDL_CreateTextureFromSurface(painter->renderer, surface),
                                      whole.w, whole.h, .format = surface->format->format});
    }
    Decal *decal =
        painter_clear_decal(painter, surface->format->format, whole.w, whole.h, SPARE_LITTLE);
    if (decal) {
        SDL_UpdateTexture(decal->texture, &whole, surface->pixels, surface->pitch);
        decal->patches = patches_cut(surface);
    }
    return decal;
}

// Between frames the processor's cache goes cold, and the rows of a piece lie too far apart for it
// to see them coming. Asking for them all at once saves up to a fifth of the drawing time.
__attribute__((always_inline)) // or GCC drops the call, as having no effect
static inline void
prefetch(Memory memory, SDL_Rect area) {
    enum { CACHE_LINE = 64, FOR_READING = 0, INTO_SECOND_LEVEL = 2 };
    for (int y = area.y; memory.pixels && y < area.y + area.h; y++) {
        const char *first =
            (const char *)memory.pixels + (ptrdiff_t)y * memory.pitch + (ptrdiff_t)area.x * 4;
        const int bytes = area.w * 4;
        for (int along = 0; along < bytes; along += CACHE_LINE) {
            __builtin_prefetch(first + along, FOR_READING, INTO_SECOND_LEVEL);
        }
        __builtin_prefetch(first + bytes - 1, FOR_READING, INTO_SECOND_LEVEL);
    }
}

static void copy_piece(void *context, SDL_Rect piece) {
    const Job *job = context;
    const Stroke *stroke = job->stroke;
    const SDL_Surface *surface = job->painter->surface;
    *job->tally += (int64_t)piece.w * piece.h;
    prefetch((Memory){surface->pixels, surface->pitch}, piece);
    prefetch(stroke->decal->memory, stroke_source(stroke, piece));
    brush_copy(job->painter->renderer, stroke, piece);
}

static void fill_piece(void *context, SDL_Rect piece) {
    const Job *job = context;
    if (light_suits(job->painter->surface)) {
        light_wash(job->painter->surface, job->stroke, piece);
    } else {
        brush_fill(job->painter->renderer, job->stroke, piece);
    }
}

// Solid parts are blended along with their edges: SDL passes over them quickly, and changing
// between copying and blending costs more.
static void paint_patches(Painter *painter, int index, const Stroke *stroke) {
    const Areas inked = stroke->decal->patches.inked;
    const bool blended = !stroke_is_opaque(stroke);
    const int past_bounds = stroke->bounds.y + stroke->bounds.h - stroke->place.y;
    Job job = {painter, stroke,
               blended ? &painter->work.pixels_blended : &painter->work.pixels_copied};
    brush_load(stroke, blended);
    for (int i = 0; i < inked.count && inked.items[i].y < past_bounds; i++) {
        SDL_Rect area;
        if (stroke_patch_area(stroke, inked.items[i], &area)) {
            damage_divide(painter->damage, index, area, copy_piece, &job);
        }
    }
}

// To stretch smoothly or to turn, the software renderer needs memory, and crashes if it gets none.
// This needs none: it is coarse, and upright.
static void paint_frugally(SDL_Surface *surface, const Stroke *stroke) {
    SDL_Surface *view = stroke_view(stroke);
    if (view) {
        SDL_Rect place = stroke->place;
        SDL_SetClipRect(surface, &stroke->bounds);
        SDL_BlitScaled(view, NULL, surface, &place);
        SDL_SetClipRect(surface, NULL);
        SDL_FreeSurface(view);
    }
}

static void paint_part(Painter *painter, int index, const Stroke *part) {
    if (!part->decal) {
        damage_divide(painter->damage, index, part->bounds, fill_piece,
                      &(Job){painter, part, NULL});
    } else if (stroke_is_divisible(part)) {
        paint_patches(painter, index, part);
    } else if (painter->shortage.pressing) {
        paint_frugally(painter->surface, part);
    } else {
        painter->work.pixels_blended += (int64_t)part->bounds.w * part->bounds.h;
        brush_paint(painter->renderer, part);
    }
    if (part->decal || !light_suits(painter->surface)) {
        SDL_RenderFlush(painter->renderer); // or a wedge would overtake it
    }
}

static void paint_strip(Painter *painter, SDL_Rect strip) {
    for (int i = 0; i < painter->strokes.count; i++) {
        SDL_Rect bounds;
        if (rect_overlap(painter->strokes.items[i].bounds, strip, &bounds) &&
            damage_needs(painter->damage, i, bounds)) {
            Stroke part = painter->strokes.items[i];
            part.bounds = bounds;
            paint_part(painter, i, &part);
        }
    }
}

static void paint_what_changed(Painter *painter) {
    const SDL_Surface *surface = painter->surface;
    SDL_RenderFlush(painter->renderer);
    damage_survey(painter->damage, &painter->strokes);
    for (int top = 0; top < surface->h; top += STRIP_ROWS) {
        paint_strip(painter, (SDL_Rect){0, top, surface->w, STRIP_ROWS});
    }
}

void painter_end(Painter *painter) {
    if (painter->surface) {
        paint_what_changed(painter);
        painter->last_frame = frame_on(painter->surface);
    } else {
        for (int i = 0; i < painter->strokes.count; i++) {
            brush_paint(painter->renderer, &painter->strokes.items[i]);
        }
    }
}
