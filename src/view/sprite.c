#include "collage.h"

#include <math.h>

enum { TINTED_OPACITY_STEP = 15 }; // so that a few collages serve for a whole fade

Box sprite_box(Sprite sprite) {
    if (!sprite.decal) {
        return (Box){0, 0, 0, 0};
    }
    const SDL_Rect *pixels = &sprite.pixels;
    return (Box){(float)pixels->x / sprite.density, (float)pixels->y / sprite.density,
                 (float)pixels->w / sprite.density, (float)pixels->h / sprite.density};
}

static void add_clipped(const Canvas *canvas, Stroke stroke) {
    if (rect_overlap(stroke.bounds, canvas->clip, &stroke.bounds)) {
        strokes_add(&canvas->painter->strokes, &stroke);
    }
}

// Slides each band of rows along, which looks like a slight turn at the cost of a plain copy.
// `top` is the first row's distance below the anchor.
static void add_leaning(const Canvas *canvas, Stroke stroke, int top, float lean) {
    const SDL_Rect place = stroke.place;
    for (int row = 0, end = 0; row < place.h; row = end) {
        const float shift = roundf(-lean * (float)(top + row));
        const float shifts_again = (shift + (lean > 0 ? -0.5f : 0.5f)) / -lean - (float)top;
        end = int_max((int)ceilf(fminf(shifts_again, (float)place.h)), row + 1);
        stroke.place.x = place.x + (int)shift;
        stroke.bounds = (SDL_Rect){stroke.place.x, place.y + row, place.w, end - row};
        add_clipped(canvas, stroke);
    }
}

static SDL_Rect turning_room(SDL_Rect place) {
    const int side = (int)hypotf((float)place.w, (float)place.h) + 4;
    return (SDL_Rect){place.x + (place.w - side) / 2, place.y + (place.h - side) / 2, side, side};
}

static void bake_tint(const Canvas *canvas, Stroke *stroke) {
    const SDL_Rect whole = {0, 0, stroke->decal->width, stroke->decal->height};
    const Stroke tinted = {stroke->decal, whole, whole, stroke->colour,
                           .opacity = stroke->opacity / TINTED_OPACITY_STEP * TINTED_OPACITY_STEP};
    Decal *decal = collage_of(canvas->collages, canvas->painter, &tinted, 1, whole);
    if (decal) {
        *stroke = (Stroke){decal, stroke->place, stroke->bounds, WHITE, .opacity = 255};
    }
}

static void bake_stretch(const Canvas *canvas, Stroke *stroke) {
    const Stroke stretched = {stroke->decal, stroke->place, stroke->place, WHITE, .opacity = 255};
    Decal *decal = collage_of(canvas->collages, canvas->painter, &stretched, 1, stroke->place);
    stroke->decal = decal ? decal : stroke->decal;
}

// Swaps a stretched or tinted decal for one that is drawn as it is.
static void bake_pose(const Canvas *canvas, Stroke *stroke) {
    if (stroke->colour != WHITE) {
        bake_tint(canvas, stroke);
    }
    if (!stroke_is_divisible(stroke)) {
        bake_stretch(canvas, stroke);
    }
}

void sprite_draw_posed(Canvas *canvas, Sprite sprite, Point anchor, Pose pose) {
    if (!sprite.decal || pose.fade >= 1) {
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
    Stroke stroke = {
        .decal = sprite.decal,
        .place = place,
        .bounds = pose.degrees == 0 ? place : turning_room(place),
        .colour = pose.tint == NO_COLOUR ? WHITE : pose.tint,
        .opacity = (int)(255 * (1 - fmaxf(pose.fade, 0))),
        .degrees = pose.degrees,
    };
    const bool plain = stroke_is_divisible(&stroke);
    if (place.w <= 0 || place.h <= 0) {
        return;
    }
    if (pose.lean != 0 && plain) {
        add_leaning(canvas, stroke, sprite.pixels.y, pose.lean);
        return;
    }
    if (canvas_bakes(canvas) && pose.degrees == 0 && (!plain || stroke.colour != WHITE) &&
        SDL_HasIntersection(&place, &canvas->clip)) {
        bake_pose(canvas, &stroke);
    }
    add_clipped(canvas, stroke);
    if (pose.fleeting && stroke.decal != sprite.decal) {
        collages_forget(canvas->collages, stroke.decal);
    }
}

void sprite_draw(Canvas *canvas, Sprite sprite, Point anchor) {
    sprite_draw_posed(canvas, sprite, anchor, (Pose){.scale = 1});
}

Layering layering_begin(Canvas *canvas) {
    const Layering layering = {canvas->painter->strokes.count, canvas->clip};
    canvas->clip =
        (SDL_Rect){-WINDOW_SIDE_MAX, -WINDOW_SIDE_MAX, 2 * WINDOW_SIDE_MAX, 2 * WINDOW_SIDE_MAX};
    return layering;
}

Sprite layering_end(Canvas *canvas, Layering layering) {
    Strokes *strokes = &canvas->painter->strokes;
    const SDL_Rect anchor = canvas_pixels(canvas, (Box){0, 0, 0, 0});
    SDL_Rect area = {0, 0, 0, 0};
    for (int i = layering.first; i < strokes->count; i++) {
        SDL_UnionRect(&area, &strokes->items[i].bounds, &area);
    }
    Decal *decal = SDL_RectEmpty(&area) ? NULL
                                        : collage_of(canvas->collages, canvas->painter,
                                                     strokes->items + layering.first,
                                                     strokes->count - layering.first, area);
    strokes_drop(strokes, layering.first);
    canvas->clip = layering.clip;
    return (Sprite){
        decal, {area.x - anchor.x, area.y - anchor.y, area.w, area.h}, canvas->framing.density};
}
