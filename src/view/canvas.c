#include "view/canvas.h"

#include "art.h"
#include "collage.h"
#include "fonts.h"
#include "picture_list.h"
#include "room.h"
#include "scraps.h"
#include "wardrobe.h"

#include <math.h>

bool canvas_open(Canvas *canvas, const char *asset_folder, const Catalogue *catalogue,
                 const Settings *settings, Error *error) {
    *canvas = (Canvas){.catalogue = catalogue,
                       .settings = settings,
                       .painter = room_zeroed(1, sizeof(Painter)),
                       .collages = collages_open(),
                       .scraps = scraps_open()};
    if (!canvas->scraps) {
        return error_set(error, "out of memory");
    }
    canvas->fonts = fonts_open(asset_folder, error);
    canvas->art = canvas->fonts ? art_open(asset_folder, error) : NULL;
    if (canvas->art && pictures_add(canvas->art, error)) {
        canvas->wardrobe = wardrobe_open(canvas->art, catalogue, error);
    }
    return canvas->wardrobe != NULL;
}

void canvas_close(Canvas *canvas) {
    wardrobe_close(canvas->wardrobe);
    art_close(canvas->art);
    fonts_close(canvas->fonts);
    scraps_close(canvas->scraps);
    collages_close(canvas->collages);
    if (canvas->painter) {
        painter_free(canvas->painter);
        free(canvas->painter);
    }
    *canvas = (Canvas){0};
}

static Framing framing_for(int width, int height) {
    const float density = fminf((float)width / STAGE_WIDTH, (float)height / STAGE_HEIGHT);
    const SDL_Point origin = {(width - (int)lroundf(STAGE_WIDTH * density)) / 2,
                              (height - (int)lroundf(STAGE_HEIGHT * density)) / 2};
    return (Framing){width, height, density, origin};
}

bool canvas_use_catalogue(Canvas *canvas, const Catalogue *catalogue, Error *error) {
    const Catalogue *in_use = wardrobe_relabel(canvas->wardrobe, catalogue, error);
    canvas->catalogue = in_use ? in_use : canvas->catalogue;
    return in_use != NULL;
}

void canvas_refresh(Canvas *canvas) {
    canvas->framing = (Framing){0};
}

bool canvas_begin(Canvas *canvas, SDL_Renderer *renderer, SDL_Surface *surface, Error *error) {
    int width = STAGE_WIDTH;
    int height = STAGE_HEIGHT;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    // In a window any smaller, fine art would come out blank.
    width = int_max(width, STAGE_WIDTH / 8);
    height = int_max(height, STAGE_HEIGHT / 8);
    if (width != canvas->framing.width || height != canvas->framing.height) {
        canvas->framing = framing_for(width, height);
        art_frame(canvas->art, canvas->framing);
        scraps_clear(canvas->scraps);
    }
    if (shortage_next_frame(&canvas->painter->shortage)) {
        art_try_again(canvas->art);
        scraps_clear(canvas->scraps);
    }
    painter_begin(canvas->painter, renderer, surface);
    canvas_unclip(canvas);
    canvas->shift = (Point){0, 0};
    scraps_next_frame(canvas->scraps);
    collages_next_frame(canvas->collages);
    return art_collect(canvas->art, canvas->painter, error);
}

void canvas_end(Canvas *canvas) {
    painter_end(canvas->painter);
}

bool canvas_bakes(const Canvas *canvas) {
    return canvas->painter->surface && !canvas->painter->shortage.pressing;
}

bool canvas_take_shortage(Canvas *canvas, Error *cause) {
    return shortage_take_news(&canvas->painter->shortage, cause);
}

FrameWork canvas_work(const Canvas *canvas) {
    return canvas->painter->work;
}

bool canvas_has_all_art(const Canvas *canvas) {
    return art_complete(canvas->art);
}

bool canvas_frame_was_whole(const Canvas *canvas) {
    return !art_missed(canvas->art);
}

void canvas_wait_for_art(Canvas *canvas) {
    art_wait(canvas->art);
}

Point canvas_point_at(const Canvas *canvas, SDL_FPoint pixel) {
    const Framing *framing = &canvas->framing;
    return (Point){(pixel.x - (float)framing->origin.x) / framing->density,
                   (pixel.y - (float)framing->origin.y) / framing->density};
}

Box canvas_window(const Canvas *canvas) {
    const Framing *framing = &canvas->framing;
    const Point corner = canvas_point_at(canvas, (SDL_FPoint){0, 0});
    return (Box){corner.x, corner.y, (float)framing->width / framing->density,
                 (float)framing->height / framing->density};
}

SDL_Rect canvas_pixels(const Canvas *canvas, Box box) {
    const Framing *framing = &canvas->framing;
    box = box_moved(box, canvas->shift.x, canvas->shift.y);
    const int left = (int)lroundf(box.x * framing->density);
    const int top = (int)lroundf(box.y * framing->density);
    return (SDL_Rect){framing->origin.x + left, framing->origin.y + top,
                      (int)lroundf((box.x + box.w) * framing->density) - left,
                      (int)lroundf((box.y + box.h) * framing->density) - top};
}

void canvas_clip(Canvas *canvas, Box box) {
    canvas_unclip(canvas);
    rect_overlap(canvas_pixels(canvas, box), canvas->clip, &canvas->clip);
}

void canvas_unclip(Canvas *canvas) {
    const SDL_Surface *surface = canvas->painter->surface; // it can be smaller than the framing
    canvas->clip = surface ? (SDL_Rect){0, 0, surface->w, surface->h}
                           : (SDL_Rect){0, 0, canvas->framing.width, canvas->framing.height};
}

void canvas_fill_wedge(Canvas *canvas, Wedge wedge, int top, int rows, Colour colour,
                       float opacity) {
    Stroke stroke = {.place = wedge_span(wedge, top, 0, rows),
                     .colour = colour,
                     .opacity = opacity < 1 ? (int)(255 * opacity) : 255,
                     .wedge = wedge};
    if (stroke.opacity > 0 && rect_overlap(stroke.place, canvas->clip, &stroke.bounds)) {
        strokes_add(&canvas->painter->strokes, &stroke);
    }
}

void canvas_fill(Canvas *canvas, Box box, Colour colour, float opacity) {
    const SDL_Rect pixels = canvas_pixels(canvas, box);
    canvas_fill_wedge(canvas, (Wedge){(float)pixels.x, .width = (float)pixels.w}, pixels.y,
                      pixels.h, colour, opacity);
}
