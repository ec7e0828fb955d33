#include "render/renderer.h"

#include "software/bake.h"
#include "software/repaint.h"

#include <math.h>

enum { LARGE_KEPT_FRAMES = 4, FAR = 1 << 14 };

// A graphics card has room to spare, so words and panels stay until their place is needed.
enum { CARD_KEPT_PIXELS = 1 << 16, CARD_KEPT_FRAMES = 1 << 16 };

static const SDL_Rect everywhere = {-FAR, -FAR, 2 * FAR, 2 * FAR};

struct Renderer {
    Target target;
    SpriteCache cache;
    DrawList list;
    LastFrame last_frame;
    SDL_Rect clip;
    int group_start; // in the list
    SDL_Rect clip_before_group;
};

Renderer *renderer_open(void) {
    return allocate(sizeof(Renderer));
}

void renderer_close(Renderer *renderer) {
    if (renderer) {
        sprite_cache_clear(&renderer->cache);
        draw_list_drop(&renderer->list, 0);
        free(renderer->list.items);
        last_frame_free(&renderer->last_frame);
        free(renderer);
    }
}

bool renderer_begin(Renderer *renderer, SDL_Renderer *sdl, SDL_Surface *surface) {
    const bool tries_again = shortage_next_frame(&renderer->target.shortage);
    if (tries_again) {
        sprite_cache_clear(&renderer->cache);
    }
    draw_list_drop(&renderer->list, 0);
    sprite_cache_next_frame(&renderer->cache);
    renderer->target.sdl = sdl;
    renderer->target.surface = surface;
    renderer->target.work = (FrameWork){0};
    renderer->clip = (SDL_Rect){0};
    return tries_again;
}

void renderer_end(Renderer *renderer) {
    const DrawList *list = &renderer->list;
    if (renderer->target.surface) {
        repaint(&renderer->target, list, &renderer->last_frame);
        return;
    }
    FrameWork *work = &renderer->target.work;
    for (int i = 0; i < list->count; i++) {
        command_submit(renderer->target.sdl, &list->items[i]);
        work->texture_switches += i > 0 && list->items[i].texture != list->items[i - 1].texture;
    }
    work->commands = list->count;
}

FrameWork renderer_work(const Renderer *renderer) {
    return renderer->target.work;
}

bool renderer_take_shortage(Renderer *renderer, Error *cause) {
    Shortage *shortage = &renderer->target.shortage;
    const bool untold = shortage->untold;
    if (untold) {
        *cause = shortage->cause;
    }
    shortage->untold = false;
    return untold;
}

Sprite renderer_make_sprite(Renderer *renderer, Bitmap bitmap) {
    if (!bitmap.surface && !bitmap.blank) {
        shortage_note(&renderer->target.shortage);
    }
    Texture *texture = bitmap.surface ? texture_of(&renderer->target, bitmap.surface) : NULL;
    if (!texture) {
        return (Sprite){0};
    }
    return (Sprite){texture,
                    {bitmap.corner.x, bitmap.corner.y, texture->width, texture->height},
                    bitmap.density};
}

void sprite_free(Sprite *sprite) {
    texture_release(sprite->texture);
    *sprite = (Sprite){0};
}

const Sprite *renderer_find_sprite(Renderer *renderer, uint64_t key) {
    return sprite_cache_find(&renderer->cache, key);
}

Sprite renderer_cache_sprite(Renderer *renderer, uint64_t key, Bitmap bitmap) {
    const Sprite made = renderer_make_sprite(renderer, bitmap);
    const bool saves_uploads =
        !renderer->target.surface && made.pixels.w * made.pixels.h <= CARD_KEPT_PIXELS;
    return *sprite_cache_add(&renderer->cache, key, made,
                             saves_uploads ? CARD_KEPT_FRAMES : LARGE_KEPT_FRAMES);
}

void renderer_clear_cache(Renderer *renderer) {
    sprite_cache_clear(&renderer->cache);
}

void renderer_clip(Renderer *renderer, SDL_Rect clip) {
    const SDL_Surface *surface = renderer->target.surface;
    rect_overlap(clip, surface ? (SDL_Rect){0, 0, surface->w, surface->h} : everywhere,
                 &renderer->clip);
}

static void add_clipped(Renderer *renderer, Command command) {
    if (rect_overlap(command.bounds, renderer->clip, &command.bounds)) {
        draw_list_add(&renderer->list, &command);
    }
}

void renderer_fill(Renderer *renderer, Wedge wedge, int top, int rows, Colour colour,
                   float opacity) {
    const SDL_Rect place = wedge_span(wedge, top, 0, rows);
    const int alpha = opacity < 1 ? (int)(255 * opacity) : 255;
    if (alpha > 0) {
        add_clipped(renderer, (Command){NULL, place, place, colour, alpha, .wedge = wedge});
    }
}

// Slides each band of rows along, which looks like a slight turn at the cost of a plain copy.
// `top` is the first row's distance below the anchor.
static void add_leaning(Renderer *renderer, Command command, int top, float lean) {
    const SDL_Rect place = command.place;
    for (int row = 0, end = 0; row < place.h; row = end) {
        const float shift = roundf(-lean * (float)(top + row));
        const float shifts_again = (shift + (lean > 0 ? -0.5f : 0.5f)) / -lean - (float)top;
        end = int_max((int)ceilf(fminf(shifts_again, (float)place.h)), row + 1);
        command.place.x = place.x + (int)shift;
        command.bounds = (SDL_Rect){command.place.x, place.y + row, place.w, end - row};
        add_clipped(renderer, command);
    }
}

static SDL_Rect turning_bounds(SDL_Rect place) {
    const int side = (int)hypotf((float)place.w, (float)place.h) + 4;
    return (SDL_Rect){place.x + (place.w - side) / 2, place.y + (place.h - side) / 2, side, side};
}

void renderer_draw(Renderer *renderer, Sprite sprite, SDL_Point anchor, float density, Pose pose) {
    if (!sprite.texture || pose.fade >= 1) {
        return;
    }
    const float stretch = pose.scale * density / sprite.density;
    const float across = stretch * (1 + pose.widen);
    const SDL_Rect place = {
        anchor.x + (int)lroundf((float)sprite.pixels.x * across),
        anchor.y + (int)lroundf((float)sprite.pixels.y * stretch),
        (int)lroundf((float)sprite.pixels.w * across),
        (int)lroundf((float)sprite.pixels.h * stretch),
    };
    Command command = {
        .texture = sprite.texture,
        .place = place,
        .bounds = pose.degrees == 0 ? place : turning_bounds(place),
        .colour = pose.tint == NO_COLOUR ? UNTINTED : pose.tint,
        .opacity = (int)(255 * (1 - fmaxf(pose.fade, 0))),
        .degrees = pose.degrees,
    };
    if (place.w <= 0 || place.h <= 0 ||
        (pose.lean == 0 && !SDL_HasIntersection(&command.bounds, &renderer->clip))) {
        return;
    }
    const bool plain = command_is_plain(&command);
    if (renderer->target.surface && command.colour != UNTINTED) {
        bake_tint(&renderer->target, &renderer->cache, &command);
    }
    if (renderer_bakes(renderer) && !plain && pose.degrees == 0 && !pose.fleeting) {
        bake_stretch(&renderer->target, &renderer->cache, &command);
    }
    if (pose.lean != 0 && plain) {
        add_leaning(renderer, command, sprite.pixels.y, pose.lean);
    } else {
        add_clipped(renderer, command);
    }
}

bool renderer_bakes(const Renderer *renderer) {
    return renderer->target.surface && !renderer->target.shortage.pressing;
}

void renderer_begin_group(Renderer *renderer) {
    renderer->group_start = renderer->list.count;
    renderer->clip_before_group = renderer->clip;
    renderer->clip = everywhere;
}

Sprite renderer_end_group(Renderer *renderer, SDL_Point anchor, float density) {
    DrawList *list = &renderer->list;
    const int first = renderer->group_start;
    SDL_Rect area = {0, 0, 0, 0};
    for (int i = first; i < list->count; i++) {
        SDL_UnionRect(&area, &list->items[i].bounds, &area);
    }
    Texture *texture = SDL_RectEmpty(&area) ? NULL
                                            : bake(&renderer->target, &renderer->cache,
                                                   list->items + first, list->count - first, area);
    draw_list_drop(list, first);
    renderer->clip = renderer->clip_before_group;
    return (Sprite){texture, {area.x - anchor.x, area.y - anchor.y, area.w, area.h}, density};
}
