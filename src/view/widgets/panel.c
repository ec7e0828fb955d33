#include "view/panel.h"

#include "render/hash.h"
#include "view/motion.h"

// Here all lengths are in pixels.
typedef struct {
    int width;
    int height;
    PanelStyle style;
} Shape;

static float depth_inside(const Shape *shape, int x, int y) {
    const float radius = shape->style.radius;
    const float half_width = (float)shape->width / 2;
    const float half_height = (float)shape->height / 2;
    const float across = fabsf((float)x + 0.5f - half_width) - half_width + radius;
    const float down = fabsf((float)y + 0.5f - half_height) - half_height + radius;
    return radius - (across > 0 && down > 0 ? hypotf(across, down) : fmaxf(across, down));
}

static Uint32 pixel_at_depth(const PanelStyle *style, float depth) {
    const float covered = progress(depth, -0.5f, 0.5f);
    const float past_edge =
        style->edge_width > 0 ? progress(depth - style->edge_width, -0.5f, 0.5f) : 1;
    if (style->fill == NO_COLOUR) {
        return (Uint32)(255 * covered * (1 - past_edge)) << 24 | (Uint32)style->edge;
    }
    return (Uint32)(255 * covered) << 24 | (Uint32)colour_mix(style->edge, style->fill, past_edge);
}

static SDL_Surface *paint(const Shape *shape) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, shape->width, shape->height, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    const int corner = (int)fmaxf(shape->style.radius, shape->style.edge_width) + 1;
    for (int y = 0; surface && y < shape->height; y++) {
        Uint32 *row = (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        Uint32 pixel = 0;
        // The two halves mirror each other, and past the corner a row no longer changes.
        for (int x = 0; x < (shape->width + 1) / 2; x++) {
            pixel = x <= corner ? pixel_at_depth(&shape->style, depth_inside(shape, x, y)) : pixel;
            row[x] = pixel;
            row[shape->width - 1 - x] = pixel;
        }
    }
    return surface;
}

Sprite panel_sprite(Canvas *canvas, float width, float height, PanelStyle style) {
    const float density = canvas->viewport.density;
    Shape shape = {int_max((int)lroundf(width * density), 1),
                   int_max((int)lroundf(height * density), 1), style};
    shape.style.radius =
        fminf(style.radius * density, (float)int_min(shape.width, shape.height) / 2);
    shape.style.edge_width *= density;
    const uint64_t key = hash_bytes(hash_bytes(0, &density, sizeof density), &shape, sizeof shape);
    const Sprite *cached = renderer_find_sprite(canvas->renderer, key);
    if (cached) {
        return *cached;
    }
    const Bitmap bitmap = {
        paint(&shape), {-shape.width / 2, -shape.height / 2}, .density = density};
    return renderer_cache_sprite(canvas->renderer, key, bitmap);
}

void panel_draw(Canvas *canvas, Box box, PanelStyle style) {
    sprite_draw(canvas, panel_sprite(canvas, box.w, box.h, style), box_centre(box));
}

void panel_draw_posed(Canvas *canvas, Point middle, float width, float height, PanelStyle style,
                      Pose pose) {
    sprite_draw_posed(canvas, panel_sprite(canvas, width, height, style), middle, pose);
}
