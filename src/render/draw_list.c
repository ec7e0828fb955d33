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

static void set_colour(SDL_Renderer *sdl, Colour colour, int opacity) {
    SDL_SetRenderDrawBlendMode(sdl, opacity < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(sdl, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                           (Uint8)opacity);
}

static void fill(SDL_Renderer *sdl, const Command *command) {
    const SDL_Rect area = command->bounds;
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

void command_submit(SDL_Renderer *sdl, const Command *command) {
    const Texture *texture = command->texture;
    const Colour tint = command->colour;
    if (!texture) {
        fill(sdl, command);
        return;
    }
    SDL_SetTextureBlendMode(texture->sdl, SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture->sdl, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint);
    SDL_SetTextureAlphaMod(texture->sdl, (Uint8)command->opacity);
    if (command_is_plain(command)) {
        const SDL_Rect from = command_source(command, command->bounds);
        SDL_RenderCopy(sdl, texture->sdl, &from, &command->bounds);
        return;
    }
    SDL_RenderSetClipRect(sdl, &command->bounds);
    SDL_RenderCopyEx(sdl, texture->sdl, NULL, &command->place, command->degrees, NULL,
                     SDL_FLIP_NONE);
    SDL_RenderSetClipRect(sdl, NULL);
}
