#include "view/canvas.h"

#include <math.h>

Box sprite_box(Sprite sprite) {
    if (!sprite.texture) {
        return (Box){0, 0, 0, 0};
    }
    const SDL_Rect *pixels = &sprite.pixels;
    return (Box){(float)pixels->x / sprite.density, (float)pixels->y / sprite.density,
                 (float)pixels->w / sprite.density, (float)pixels->h / sprite.density};
}

// Slides each band of rows along, which looks like a slight turn at the cost of a plain copy.
static void copy_leaning(const Canvas *canvas, Sprite sprite, SDL_Rect place, float lean) {
    int band_top = 0;
    int band_shift = (int)lroundf(-lean * (float)sprite.pixels.y);
    for (int row = 1; row <= place.h; row++) {
        const int shift = (int)lroundf(-lean * (float)(sprite.pixels.y + row));
        if (shift != band_shift || row == place.h) {
            const SDL_Rect from = {0, band_top, place.w, row - band_top};
            const SDL_Rect to = {place.x + band_shift, place.y + band_top, from.w, from.h};
            SDL_RenderCopy(canvas->renderer, sprite.texture, &from, &to);
            band_top = row;
            band_shift = shift;
        }
    }
}

void sprite_draw_posed(Canvas *canvas, Sprite sprite, Point anchor, Pose pose) {
    if (!sprite.texture || pose.fade >= 1) {
        return;
    }
    const float stretch = pose.scale * canvas->framing.density / sprite.density;
    const float across = stretch * (1 + pose.widen);
    const SDL_Rect at = canvas_pixels(canvas, (Box){anchor.x, anchor.y, 0, 0});
    const SDL_Rect place = {
        at.x + (int)lroundf((float)sprite.pixels.x * across),
        at.y + (int)lroundf((float)sprite.pixels.y * stretch),
        (int)lroundf((float)sprite.pixels.w * across),
        (int)lroundf((float)sprite.pixels.h * stretch),
    };
    if (SDL_RectEmpty(&place)) {
        return;
    }
    const Colour tint = pose.tint == NO_COLOUR ? WHITE : pose.tint;
    SDL_SetTextureColorMod(sprite.texture, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint);
    SDL_SetTextureAlphaMod(sprite.texture, (Uint8)(255 * (1 - fmaxf(pose.fade, 0))));
    if (pose.degrees != 0) {
        SDL_RenderCopyEx(canvas->renderer, sprite.texture, NULL, &place, pose.degrees, NULL,
                         SDL_FLIP_NONE);
    } else if (pose.lean != 0 && place.w == sprite.pixels.w && place.h == sprite.pixels.h) {
        copy_leaning(canvas, sprite, place, pose.lean);
    } else {
        SDL_RenderCopy(canvas->renderer, sprite.texture, NULL, &place);
    }
}

void sprite_draw(Canvas *canvas, Sprite sprite, Point anchor) {
    sprite_draw_posed(canvas, sprite, anchor, (Pose){.scale = 1});
}
