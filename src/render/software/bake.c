#include "bake.h"

enum {
    LARGE_KEPT_FRAMES = 1,    // a large one is a frame of an animation
    TINTED_OPACITY_STEP = 15, // so that a few textures serve for a whole fade
};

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
        Uint32 *row = (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (const Uint32 *end = row + surface->w; row < end; row++) {
            *row = straightened(*row);
        }
    }
}

static void add_layer(SDL_Surface *baked, const Command *layer, SDL_Rect area, bool blended) {
    SDL_Surface *source =
        command_prepare_pixels(layer, blended ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    const Areas inked = layer->texture->patches.inked;
    for (int i = 0; i < inked.count; i++) {
        SDL_Rect shown;
        if (command_patch_area(layer, inked.items[i], &shown)) {
            const SDL_Rect from = command_source(layer, shown);
            SDL_BlitSurface(source, &from, baked,
                            &(SDL_Rect){shown.x - area.x, shown.y - area.y, 0, 0});
        }
    }
}

static bool paint(SDL_Surface *baked, const Command *commands, int count, SDL_Rect area) {
    for (int i = 0; i < count; i++) {
        if (!command_is_divisible(&commands[i])) {
            return count == 1 &&
                   SDL_SoftStretchLinear(commands->texture->pixels, NULL, baked, NULL) == 0;
        }
        add_layer(baked, &commands[i], area, count > 1 && !command_is_opaque(&commands[i]));
    }
    if (count > 1 && baked->format->Amask) {
        straighten_alpha(baked);
    }
    return true;
}

static Texture *bake_afresh(Target *target, const Command *commands, int count, SDL_Rect area) {
    // What is baked on a backdrop needs no alpha either.
    const Uint32 format = SDL_RectEquals(&commands[0].bounds, &area)
                              ? commands[0].texture->pixels->format->format
                              : SDL_PIXELFORMAT_ARGB8888;
    Texture *texture = texture_blank(target, format, area.w, area.h, SPARE_PLENTY);
    if (texture && paint(texture->pixels, commands, count, area)) {
        texture->patches = patches_cut(texture->pixels);
        target->work.pixels_baked += (int64_t)area.w * area.h;
        return texture;
    }
    shortage_note(&target->shortage);
    texture_release(texture);
    return NULL;
}

Texture *bake(Target *target, SpriteCache *cache, const Command *commands, int count,
              SDL_Rect area) {
    uint64_t key = 0;
    for (int i = 0; i < count; i++) {
        Command moved = commands[i];
        moved.place.x -= area.x;
        moved.place.y -= area.y;
        moved.bounds.x -= area.x;
        moved.bounds.y -= area.y;
        key = hash_bytes(hash_mixed(key, command_hash(&moved)), &moved.bounds, sizeof moved.bounds);
    }
    const Sprite *sprite = sprite_cache_find(cache, key);
    if (!sprite) {
        const Sprite baked = {bake_afresh(target, commands, count, area), .pixels = area};
        sprite = sprite_cache_add(cache, key, baked, LARGE_KEPT_FRAMES);
    }
    return sprite->texture;
}

void bake_pose(Target *target, SpriteCache *cache, Command *command) {
    if (command->colour != UNTINTED) {
        const SDL_Rect whole = {0, 0, command->texture->width, command->texture->height};
        const Command tint = {command->texture, whole, whole, command->colour,
                              .opacity =
                                  command->opacity / TINTED_OPACITY_STEP * TINTED_OPACITY_STEP};
        Texture *tinted = bake(target, cache, &tint, 1, whole);
        if (tinted) {
            *command = (Command){tinted, command->place, command->bounds, UNTINTED, .opacity = 255};
        }
    }
    if (!command_is_divisible(command)) {
        const SDL_Rect place = command->place;
        const Command stretch = {command->texture, place, place, UNTINTED, .opacity = 255};
        Texture *stretched = bake(target, cache, &stretch, 1, place);
        command->texture = stretched ? stretched : command->texture;
    }
}
