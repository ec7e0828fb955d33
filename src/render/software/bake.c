#include "bake.h"

#include "paint.h"

enum { LARGE_KEPT_FRAMES = 1 }; // a large one is a frame of an animation

static void add_layer(Texture *baked, const Command *layer, SDL_Rect area) {
    const Areas inked = command_ink(layer);
    Brush brush = brush_take(layer);
    for (int i = 0; i < inked.count; i++) {
        SDL_Rect shown;
        if (command_patch_area(layer, inked.items[i], &shown)) {
            brush_paint(&brush, shown, baked->image, (SDL_Point){area.x, area.y});
        }
    }
    brush_drop(&brush);
}

static Texture *bake_afresh(Target *target, const Command *commands, int count, SDL_Rect area) {
    // What is baked on a backdrop needs no alpha either.
    const bool opaque = SDL_RectEquals(&commands->bounds, &area) && command_is_opaque(commands);
    Texture *texture = texture_blank(target, area.w, area.h, opaque);
    if (!texture) {
        return NULL;
    }
    if (commands->colour != UNTINTED) {
        paint_tinted(commands->texture, commands->colour, texture->image);
    }
    for (int i = 0; i < count && commands->colour == UNTINTED; i++) {
        add_layer(texture, &commands[i], area);
    }
    texture->patches = patches_cut(texture->pixels);
    target->work.pixels_baked += (int64_t)area.w * area.h;
    return texture;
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

static void swap_for_baked(Target *target, SpriteCache *cache, Command *command, SDL_Rect size,
                           Colour tint) {
    const Command step = {command->texture, size, size, tint, .opacity = 255};
    Texture *baked = bake(target, cache, &step, 1, size);
    command->texture = baked ? baked : command->texture;
}

void bake_tint(Target *target, SpriteCache *cache, Command *command) {
    const SDL_Rect whole = {0, 0, command->texture->width, command->texture->height};
    swap_for_baked(target, cache, command, whole, command->colour);
    command->colour = UNTINTED;
}

void bake_stretch(Target *target, SpriteCache *cache, Command *command) {
    swap_for_baked(target, cache, command, command->place, UNTINTED);
}
