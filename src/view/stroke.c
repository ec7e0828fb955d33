#include "stroke.h"

#include "room.h"

void decal_release(Decal *decal) {
    if (decal && --decal->users == 0) {
        SDL_DestroyTexture(decal->texture);
        patches_free(&decal->patches);
        free(decal);
    }
}

SDL_Surface *decal_view(const Decal *decal) {
    return SDL_CreateRGBSurfaceWithFormatFrom(decal->memory.pixels, decal->width, decal->height, 32,
                                              decal->memory.pitch, decal->format);
}

SDL_Surface *stroke_view(const Stroke *stroke) {
    SDL_Surface *view = decal_view(stroke->decal);
    if (view) {
        const Colour tint = stroke->colour;
        SDL_SetSurfaceColorMod(view, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint);
        SDL_SetSurfaceAlphaMod(view, (Uint8)stroke->opacity);
        SDL_SetSurfaceBlendMode(view, SDL_BLENDMODE_BLEND);
    }
    return view;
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
    if (stroke->decal) {
        return signature_mixed(placed, stroke->decal->serial);
    }
    const Wedge wedge = stroke->wedge;
    const float dimming[4] = {wedge.spent, wedge.spent_step};
    return signature_mixed_with_four(signature_mixed_with_four(placed, &wedge), dimming);
}
