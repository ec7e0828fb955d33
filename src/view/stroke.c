#include "stroke.h"

#include "room.h"

#include <string.h>

Decal *decal_make(SDL_Texture *texture, Patches patches, uint64_t serial) {
    if (!texture) {
        free(patches.items);
        return NULL;
    }
    Decal *decal = room_zeroed(1, sizeof *decal);
    *decal = (Decal){texture, .patches = patches, .serial = serial, .users = 1};
    SDL_QueryTexture(texture, NULL, NULL, &decal->width, &decal->height);
    return decal;
}

void decal_release(Decal *decal) {
    if (decal && --decal->users == 0) {
        SDL_DestroyTexture(decal->texture);
        free(decal->patches.items);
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

static uint64_t mixed_with_four(uint64_t signature, const void *numbers) {
    uint64_t pairs[2];
    memcpy(pairs, numbers, sizeof pairs);
    return signature_mixed(signature_mixed(signature, pairs[0]), pairs[1]);
}

uint64_t stroke_signature(const Stroke *stroke) {
    const int look[4] = {stroke->colour, stroke->opacity, (int)(stroke->degrees * 64)};
    uint64_t signature = signature_mixed(1, stroke->decal ? stroke->decal->serial : 0);
    signature = mixed_with_four(signature, look);
    signature = mixed_with_four(signature, &stroke->place);
    signature = mixed_with_four(signature, &stroke->bounds);
    return stroke->decal ? signature : mixed_with_four(signature, &stroke->wedge);
}
