#include "repaint.h"

#include "paint.h"
#include "wash.h"

// A frame is painted a strip at a time, so that what is painted over is still in the processor's
// cache. A strip is a whole number of tiles high.
enum { STRIP_ROWS = 64 };

typedef struct {
    Target *target;
    SDL_Surface *frame;
    pixman_image_t *image; // of the frame
    const Damage *damage;
    int index;       // in the draw list
    Command command; // cut down to the strip
    Brush brush;
} Part;

static uint64_t fingerprint_of(const SDL_Surface *surface) {
    enum { SAMPLES = 16 }; // along the diagonal
    const size_t pixel_size = surface->format->BytesPerPixel;
    const int shape[] = {surface->w, surface->h, (int)surface->format->format};
    uint64_t hash = hash_bytes((uintptr_t)surface->pixels, shape, sizeof shape);
    for (int i = 0; i < SAMPLES; i++) {
        const char *row =
            (const char *)surface->pixels + (ptrdiff_t)(surface->h * i / SAMPLES) * surface->pitch;
        hash = hash_bytes(hash, row + (size_t)(surface->w * i / SAMPLES) * pixel_size, pixel_size);
    }
    return hash;
}

// Between frames the processor's cache goes cold, and the rows of a piece lie too far apart for it
// to see them coming. Asking for them all at once saves up to a fifth of the drawing time.
__attribute__((always_inline)) // or GCC drops the call, as having no effect
static inline void
prefetch(const SDL_Surface *surface, SDL_Rect area) {
    enum { CACHE_LINE = 64, FOR_READING = 0, INTO_SECOND_LEVEL = 2 };
    for (int y = area.y; y < area.y + area.h; y++) {
        const char *first =
            (const char *)surface->pixels + (ptrdiff_t)y * surface->pitch + (ptrdiff_t)area.x * 4;
        const int bytes = area.w * 4;
        for (int along = 0; along < bytes; along += CACHE_LINE) {
            __builtin_prefetch(first + along, FOR_READING, INTO_SECOND_LEVEL);
        }
        __builtin_prefetch(first + bytes - 1, FOR_READING, INTO_SECOND_LEVEL);
    }
}

static void copy_piece(void *context, SDL_Rect piece) {
    const Part *part = context;
    FrameWork *work = &part->target->work;
    *(command_is_opaque(&part->command) ? &work->pixels_copied : &work->pixels_blended) +=
        (int64_t)piece.w * piece.h;
    if (command_is_plain(&part->command)) {
        prefetch(part->frame, piece);
        prefetch(part->command.texture->pixels, command_source(&part->command, piece));
    }
    brush_paint(&part->brush, piece, part->image, (SDL_Point){0, 0});
}

static void fill_piece(void *context, SDL_Rect piece) {
    const Part *part = context;
    wash_wedge(part->frame, &part->command, piece);
}

static void paint_part(Part *part) {
    const Command *command = &part->command;
    if (!command->texture) {
        damage_divide(part->damage, part->index, command->bounds, fill_piece, part);
        return;
    }
    const Areas inked = command_ink(command);
    const int past_bounds = command_rows_shown(command);
    part->brush = brush_take(command);
    for (int i = 0; i < inked.count && inked.items[i].y < past_bounds; i++) {
        SDL_Rect area;
        if (command_patch_area(command, inked.items[i], &area)) {
            damage_divide(part->damage, part->index, area, copy_piece, part);
        }
    }
    brush_drop(&part->brush);
}

static void paint_changes(Target *target, SDL_Surface *frame, const DrawList *list,
                          LastFrame *last) {
    if (fingerprint_of(frame) != last->fingerprint) {
        damage_close(last->damage);
        last->damage = damage_open(frame->w, frame->h);
    }
    damage_survey(last->damage, list);
    Part part = {target, frame, paint_image_of(frame), .damage = last->damage};
    for (SDL_Rect strip = {0, 0, frame->w, STRIP_ROWS}; strip.y < frame->h; strip.y += strip.h) {
        for (part.index = 0; part.index < list->count; part.index++) {
            SDL_Rect bounds;
            if (rect_overlap(list->items[part.index].bounds, strip, &bounds) &&
                damage_needs(last->damage, part.index, bounds)) {
                part.command = list->items[part.index];
                part.command.bounds = bounds;
                paint_part(&part);
            }
        }
    }
    pixman_image_unref(part.image);
    last->fingerprint = fingerprint_of(frame);
}

void repaint(Target *target, const DrawList *list, LastFrame *last) {
    SDL_Surface *window = target->surface;
    if (window->format->format == SDL_PIXELFORMAT_RGB888) {
        paint_changes(target, window, list, last);
        return;
    }
    if (!last->stand_in || last->stand_in->w != window->w || last->stand_in->h != window->h) {
        SDL_FreeSurface(last->stand_in);
        last->stand_in =
            SDL_CreateRGBSurfaceWithFormat(0, window->w, window->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    if (last->stand_in) {
        paint_changes(target, last->stand_in, list, last);
        SDL_BlitSurface(last->stand_in, NULL, window, NULL);
    }
}

void last_frame_free(LastFrame *last) {
    damage_close(last->damage);
    SDL_FreeSurface(last->stand_in);
    *last = (LastFrame){0};
}
