#include "brush.h"

void brush_load(const Stroke *stroke, bool blended) {
    SDL_Texture *texture = stroke->decal->texture;
    const Colour tint = stroke->colour;
    SDL_SetTextureBlendMode(texture, blended ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureColorMod(texture, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint);
    SDL_SetTextureAlphaMod(texture, (Uint8)stroke->opacity);
}

void brush_copy(SDL_Renderer *renderer, const Stroke *stroke, SDL_Rect area) {
    const SDL_Rect from = stroke_source(stroke, area);
    SDL_RenderCopy(renderer, stroke->decal->texture, &from, &area);
}

static void load_colour(SDL_Renderer *renderer, Colour colour, int opacity) {
    SDL_SetRenderDrawBlendMode(renderer, opacity < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                           (Uint8)opacity);
}

void brush_fill(SDL_Renderer *renderer, const Stroke *stroke, SDL_Rect area) {
    if (stroke_is_box(stroke)) {
        load_colour(renderer, stroke->colour, stroke->opacity);
        SDL_RenderFillRect(renderer, &area);
        return;
    }
    for (int y = area.y; y < area.y + area.h;) {
        SDL_Rect rows[WEDGE_BAND_ROWS];
        int count = 0;
        load_colour(renderer, stroke->colour, wedge_opacity_at(stroke, y));
        for (const int end = wedge_band_end(y, area.y + area.h); y < end; y++) {
            count += rect_overlap(wedge_row(stroke->wedge, stroke->place.y, y - stroke->place.y),
                                  area, &rows[count]);
        }
        SDL_RenderFillRects(renderer, rows, count);
    }
}

void brush_paint(SDL_Renderer *renderer, const Stroke *stroke) {
    if (!stroke->decal) {
        brush_fill(renderer, stroke, stroke->bounds);
        return;
    }
    brush_load(stroke, true);
    if (stroke_is_divisible(stroke)) {
        brush_copy(renderer, stroke, stroke->bounds);
        return;
    }
    const SDL_Rect whole = {0, 0, stroke->decal->width, stroke->decal->height};
    SDL_RenderSetClipRect(renderer, &stroke->bounds);
    SDL_RenderCopyEx(renderer, stroke->decal->texture, &whole, &stroke->place, stroke->degrees,
                     NULL, SDL_FLIP_NONE);
    SDL_RenderSetClipRect(renderer, NULL);
}
