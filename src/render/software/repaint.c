#include "repaint.h"

#include "wash.h"

// A frame is painted a strip at a time, so that what is painted over is still in the processor's
// cache. A strip is a whole number of tiles high.
enum { STRIP_ROWS = 64 };

typedef struct {
    Target *target;
    const Damage *damage;
    int index;       // in the draw list
    Command command; // cut down to the strip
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
    const Texture *texture = part->command.texture;
    const SDL_Rect from = command_source(&part->command, piece);
    FrameWork *work = &part->target->work;
    *(command_is_opaque(&part->command) ? &work->pixels_copied : &work->pixels_blended) +=
        (int64_t)piece.w * piece.h;
    prefetch(part->target->surface, piece);
    prefetch(texture->pixels, from);
    SDL_RenderCopy(part->target->sdl, texture->sdl, &from, &piece);
}

static void fill_piece(void *context, SDL_Rect piece) {
    const Part *part = context;
    if (wash_suits(part->target->surface)) {
        wash_wedge(part->target->surface, &part->command, piece);
    } else {
        command_submit(part->target->sdl, &part->command, piece);
    }
}

// Solid parts are blended along with their edges: SDL passes over them quickly, and changing
// between copying and blending costs more.
static void paint_patches(Part *part) {
    const Command *command = &part->command;
    const Areas inked = command->texture->patches.inked;
    const int past_bounds = command->bounds.y + command->bounds.h - command->place.y;
    command_prepare_texture(command,
                            command_is_opaque(command) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    for (int i = 0; i < inked.count && inked.items[i].y < past_bounds; i++) {
        SDL_Rect area;
        if (command_patch_area(command, inked.items[i], &area)) {
            damage_divide(part->damage, part->index, area, copy_piece, part);
        }
    }
}

// To stretch smoothly or to turn, the software renderer needs memory, and crashes if it gets none.
// This needs none: it is coarse, and upright.
static void paint_frugally(SDL_Surface *surface, const Command *command) {
    SDL_Rect place = command->place;
    SDL_SetClipRect(surface, &command->bounds);
    SDL_BlitScaled(command_prepare_pixels(command, SDL_BLENDMODE_BLEND), NULL, surface, &place);
    SDL_SetClipRect(surface, NULL);
}

static void paint_part(Part *part) {
    Target *target = part->target;
    const Command *command = &part->command;
    if (!command->texture) {
        damage_divide(part->damage, part->index, command->bounds, fill_piece, part);
    } else if (command_is_divisible(command)) {
        paint_patches(part);
    } else if (target->shortage.pressing) {
        paint_frugally(target->surface, command);
    } else {
        target->work.pixels_blended += (int64_t)command->bounds.w * command->bounds.h;
        command_submit(target->sdl, command, command->bounds);
    }
    if (command->texture || !wash_suits(target->surface)) {
        SDL_RenderFlush(target->sdl); // or a wedge would overtake it
    }
}

void repaint(Target *target, const DrawList *list, LastFrame *last) {
    const SDL_Surface *surface = target->surface;
    SDL_RenderFlush(target->sdl);
    if (fingerprint_of(surface) != last->fingerprint) {
        damage_close(last->damage);
        last->damage = damage_open(surface->w, surface->h);
    }
    damage_survey(last->damage, list);
    for (SDL_Rect strip = {0, 0, surface->w, STRIP_ROWS}; strip.y < surface->h;
         strip.y += strip.h) {
        for (int i = 0; i < list->count; i++) {
            SDL_Rect bounds;
            if (rect_overlap(list->items[i].bounds, strip, &bounds) &&
                damage_needs(last->damage, i, bounds)) {
                Part part = {target, last->damage, i, list->items[i]};
                part.command.bounds = bounds;
                paint_part(&part);
            }
        }
    }
    last->fingerprint = fingerprint_of(surface);
}
