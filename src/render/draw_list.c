#include "draw_list.h"

void draw_list_add(DrawList *list, const Command *command) {
    list->items = array_grown(list->items, &list->capacity, list->count + 1, sizeof *command);
    list->items[list->count++] = *command;
    if (command->texture) {
        command->texture->users++;
    }
}

void draw_list_drop(DrawList *list, int first) {
    for (int i = first; i < list->count; i++) {
        texture_release(list->items[i].texture);
    }
    list->count = first;
}

uint64_t command_hash(const Command *command) {
    const int paint[4] = {command->colour, command->opacity, (int)(command->degrees * 64)};
    const uint64_t hash = hash_bytes(1, paint, sizeof paint);
    if (command_is_box(command)) {
        return hash;
    }
    const uint64_t placed = hash_bytes(hash, &command->place, sizeof command->place);
    return command->texture ? hash_mixed(placed, command->texture->serial)
                            : hash_bytes(placed, &command->wedge, sizeof command->wedge);
}

void command_prepare_texture(const Command *command, SDL_BlendMode mode) {
    SDL_Texture *texture = command->texture->sdl;
    const Colour tint = command->colour;
    SDL_SetTextureBlendMode(texture, mode);
    SDL_SetTextureColorMod(texture, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint);
    SDL_SetTextureAlphaMod(texture, (Uint8)command->opacity);
}

SDL_Surface *command_prepare_pixels(const Command *command, SDL_BlendMode mode) {
    SDL_Surface *pixels = command->texture->pixels;
    const Colour tint = command->colour;
    SDL_SetSurfaceBlendMode(pixels, mode);
    SDL_SetSurfaceColorMod(pixels, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint);
    SDL_SetSurfaceAlphaMod(pixels, (Uint8)command->opacity);
    return pixels;
}

static void set_colour(SDL_Renderer *sdl, Colour colour, int opacity) {
    SDL_SetRenderDrawBlendMode(sdl, opacity < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(sdl, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                           (Uint8)opacity);
}

static void fill(SDL_Renderer *sdl, const Command *command, SDL_Rect area) {
    if (command_is_box(command)) {
        set_colour(sdl, command->colour, command->opacity);
        SDL_RenderFillRect(sdl, &area);
        return;
    }
    for (int y = area.y; y < area.y + area.h;) {
        SDL_Rect rows[WEDGE_BAND_ROWS];
        int count = 0;
        set_colour(sdl, command->colour, wedge_opacity_at(command, y));
        for (const int end = wedge_band_end(y, area.y + area.h); y < end; y++) {
            count += rect_overlap(wedge_row(command->wedge, command->place.y, y - command->place.y),
                                  area, &rows[count]);
        }
        SDL_RenderFillRects(sdl, rows, count);
    }
}

void command_submit(SDL_Renderer *sdl, const Command *command, SDL_Rect area) {
    const Texture *texture = command->texture;
    if (!texture) {
        fill(sdl, command, area);
        return;
    }
    command_prepare_texture(command, SDL_BLENDMODE_BLEND);
    if (command_is_divisible(command)) {
        const SDL_Rect from = command_source(command, area);
        SDL_RenderCopy(sdl, texture->sdl, &from, &area);
        return;
    }
    const SDL_Rect whole = {0, 0, texture->width, texture->height};
    SDL_RenderSetClipRect(sdl, &area);
    SDL_RenderCopyEx(sdl, texture->sdl, &whole, &command->place, command->degrees, NULL,
                     SDL_FLIP_NONE);
    SDL_RenderSetClipRect(sdl, NULL);
}
