#include "view/canvas.h"

#include <math.h>

#include <linebreak.h>

bool canvas_open(Canvas *canvas, const char *asset_folder, const Catalogue *catalogue,
                 const Settings *settings, Error *error) {
    init_linebreak();
    *canvas = (Canvas){catalogue, settings, .renderer = renderer_open(),
                       .fonts = fonts_open(asset_folder, error)};
    return canvas->fonts && art_open(&canvas->art, asset_folder, catalogue, error);
}

void canvas_close(Canvas *canvas) {
    images_close(canvas->art.images);
    fonts_close(canvas->fonts);
    renderer_close(canvas->renderer);
    *canvas = (Canvas){0};
}

bool canvas_use_catalogue(Canvas *canvas, const Catalogue *catalogue, Error *error) {
    const Catalogue *wanted = catalogue ? catalogue : canvas->art.catalogue;
    const bool usable = art_use_catalogue(&canvas->art, wanted, error);
    canvas->catalogue = usable ? wanted : canvas->catalogue;
    return usable;
}

void canvas_refresh(Canvas *canvas) {
    images_remake(canvas->art.images, false);
    renderer_clear_cache(canvas->renderer);
}

static Viewport stage_fitted_into(SDL_Rect area) {
    // Any smaller, fine art would come out blank.
    area.w = int_max(area.w, STAGE_WIDTH / 8);
    area.h = int_max(area.h, STAGE_HEIGHT / 8);
    const float density = fminf((float)area.w / STAGE_WIDTH, (float)area.h / STAGE_HEIGHT);
    const SDL_Point origin = {(area.w - (int)lroundf(STAGE_WIDTH * density)) / 2,
                              (area.h - (int)lroundf(STAGE_HEIGHT * density)) / 2};
    return (Viewport){area, density, origin};
}

// Its size does not depend on how its place is rounded, so boxes of one size share their art.
static SDL_Rect area_of(const Canvas *canvas, Box box) {
    const SDL_Rect corner = canvas_pixels(canvas, box);
    const float density = canvas->viewport.density;
    return (SDL_Rect){corner.x, corner.y, (int)lroundf(box.w * density),
                      (int)lroundf(box.h * density)};
}

static void place_stage(Canvas *canvas, Placement placement) {
    canvas->viewport = placement.viewport;
    canvas->bounds = placement.bounds;
    canvas->shift = placement.shift;
    images_use_viewport(canvas->art.images, canvas->viewport);
    canvas_unclip(canvas);
}

Placement canvas_enter(Canvas *canvas, Box box) {
    const Placement outside = {canvas->viewport, canvas->bounds, canvas->shift};
    Placement inside = {.viewport = stage_fitted_into(area_of(canvas, box))};
    const SDL_Rect pixels = canvas_pixels(canvas, box);
    SDL_IntersectRect(&pixels, &outside.bounds, &inside.bounds);
    place_stage(canvas, inside);
    return outside;
}

Placement canvas_pan(Canvas *canvas, Box box, float across) {
    const Placement outside = {canvas->viewport, canvas->bounds, canvas->shift};
    Placement inside = {outside.viewport, .shift = point_moved(outside.shift, across, 0)};
    const SDL_Rect pixels = canvas_pixels(canvas, box);
    SDL_IntersectRect(&pixels, &outside.bounds, &inside.bounds);
    place_stage(canvas, inside);
    return outside;
}

void canvas_leave(Canvas *canvas, Placement outside) {
    place_stage(canvas, outside);
}

bool canvas_begin(Canvas *canvas, SDL_Renderer *renderer, SDL_Surface *surface, Error *error) {
    SDL_Rect window = {0, 0, STAGE_WIDTH, STAGE_HEIGHT};
    if (surface) {
        window = (SDL_Rect){0, 0, surface->w, surface->h};
    } else {
        SDL_GetRendererOutputSize(renderer, &window.w, &window.h);
    }
    if (!SDL_RectEquals(&window, &canvas->bounds)) {
        renderer_clear_cache(canvas->renderer); // of sizes that will not be asked for again
    }
    if (renderer_begin(canvas->renderer, renderer, surface)) {
        images_remake(canvas->art.images, true);
    }
    const bool sound = images_begin_frame(canvas->art.images, canvas->renderer, error);
    place_stage(canvas, (Placement){stage_fitted_into(window), .bounds = window});
    return sound;
}

void canvas_end(Canvas *canvas) {
    renderer_end(canvas->renderer);
}

bool canvas_take_shortage(Canvas *canvas, Error *cause) {
    return renderer_take_shortage(canvas->renderer, cause);
}

bool canvas_has_all_art(const Canvas *canvas) {
    return images_complete(canvas->art.images);
}

bool canvas_frame_was_whole(const Canvas *canvas) {
    return !images_missed(canvas->art.images);
}

void canvas_wait_for_art(Canvas *canvas) {
    images_wait(canvas->art.images);
}

Point canvas_point_at(const Canvas *canvas, SDL_FPoint pixel) {
    const Viewport *viewport = &canvas->viewport;
    return (Point){(pixel.x - (float)(viewport->area.x + viewport->origin.x)) / viewport->density,
                   (pixel.y - (float)(viewport->area.y + viewport->origin.y)) / viewport->density};
}

Box canvas_window(const Canvas *canvas) {
    const SDL_Rect area = canvas->viewport.area;
    const float density = canvas->viewport.density;
    const Point corner = canvas_point_at(canvas, (SDL_FPoint){(float)area.x, (float)area.y});
    return (Box){corner.x, corner.y, (float)area.w / density, (float)area.h / density};
}

SDL_Point canvas_pixel(const Canvas *canvas, Point point) {
    const Viewport *viewport = &canvas->viewport;
    const SDL_Point along = {(int)lroundf((point.x + canvas->shift.x) * viewport->density),
                             (int)lroundf((point.y + canvas->shift.y) * viewport->density)};
    return (SDL_Point){viewport->area.x + viewport->origin.x + along.x,
                       viewport->area.y + viewport->origin.y + along.y};
}

SDL_Rect canvas_pixels(const Canvas *canvas, Box box) {
    const SDL_Point start = canvas_pixel(canvas, (Point){box.x, box.y});
    const SDL_Point end = canvas_pixel(canvas, (Point){box.x + box.w, box.y + box.h});
    return (SDL_Rect){start.x, start.y, end.x - start.x, end.y - start.y};
}

void canvas_clip(Canvas *canvas, Box box) {
    const SDL_Rect pixels = canvas_pixels(canvas, box);
    SDL_Rect clip = {0};
    SDL_IntersectRect(&pixels, &canvas->bounds, &clip);
    renderer_clip(canvas->renderer, clip);
}

void canvas_unclip(Canvas *canvas) {
    renderer_clip(canvas->renderer, canvas->bounds);
}

void canvas_fill(Canvas *canvas, Box box, Colour colour, float opacity) {
    const SDL_Rect pixels = canvas_pixels(canvas, box);
    renderer_fill(canvas->renderer, (Wedge){(float)pixels.x, .width = (float)pixels.w}, pixels.y,
                  pixels.h, colour, opacity);
}

void sprite_draw_posed(Canvas *canvas, Sprite sprite, Point anchor, Pose pose) {
    renderer_draw(canvas->renderer, sprite, canvas_pixel(canvas, anchor), canvas->viewport.density,
                  pose);
}

void sprite_draw(Canvas *canvas, Sprite sprite, Point anchor) {
    sprite_draw_posed(canvas, sprite, anchor, (Pose){.scale = 1});
}

Sprite canvas_end_group(Canvas *canvas) {
    return renderer_end_group(canvas->renderer, canvas_pixel(canvas, (Point){0, 0}),
                              canvas->viewport.density);
}

Box sprite_box(Sprite sprite) {
    if (!sprite.texture) {
        return (Box){0, 0, 0, 0};
    }
    const SDL_Rect *pixels = &sprite.pixels;
    return (Box){(float)pixels->x / sprite.density, (float)pixels->y / sprite.density,
                 (float)pixels->w / sprite.density, (float)pixels->h / sprite.density};
}
