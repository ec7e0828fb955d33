#include "stroke.h"

#include "room.h"

Decal *decal_make(SDL_Texture *texture, Patches patches, uint64_t serial) {
    if (!texture) {
        patches_free(&patches);
        return NULL;
    }
    Decal *decal = room_zeroed(1, sizeof *decal);
    *decal = (Decal){texture, .patches = patches, .serial = serial, .users = 1};
    int access = 0;
    void *pixels = NULL;
    SDL_QueryTexture(texture, NULL, &access, &decal->width, &decal->height);
    if (access == SDL_TEXTUREACCESS_STREAMING &&
        SDL_LockTexture(texture, NULL, &pixels, &decal->memory.pitch) == 0) {
        decal->memory.pixels = pixels;
        SDL_UnlockTexture(texture);
    }
    return decal;
}

void decal_release(Decal *decal) {
    if (decal && --decal->users == 0) {
        SDL_DestroyTexture(decal->texture);
        patches_free(&decal->patches);
        free(decal);
    }
}

void strokes_add(Strokes *strokes, const Stroke *stroke) {
    strokes->items = room_for(strokes->items, &strokes->room, strokes->count + 1, sizeof *stroke);
    strokes->items[strokes->count++] = *stroke;
    if (stroke->decal) {
        stroke->decal->users++;
    }
}

void strokes_drop(Strokes *strokes, int first) {
    for (int i = first; i < strokes->count; i++) {
        decal_release(strokes->items[i].decal);
    }
    strokes->count = first;
}

uint64_t stroke_signature(const Stroke *stroke) {
    const int look[4] = {stroke->colour, stroke->opacity, (int)(stroke->degrees * 64)};
    const uint64_t signature = signature_mixed_with_four(1, look);
    if (stroke_is_box(stroke)) {
        return signature;
    }
    const uint64_t placed = signature_mixed_with_four(signature, &stroke->place);
    return stroke->decal ? signature_mixed(placed, stroke->decal->serial)
                         : signature_mixed_with_four(placed, &stroke->wedge);
}
