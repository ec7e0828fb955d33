#include "paint.h"

#include <math.h>

static pixman_image_t *surely(pixman_image_t *image) {
    if (!image) {
        abort(); // as allocate does
    }
    return image;
}

pixman_image_t *paint_image_of(SDL_Surface *surface) {
    return surely(
        pixman_image_create_bits(surface->format->Amask ? PIXMAN_a8r8g8b8 : PIXMAN_x8r8g8b8,
                                 surface->w, surface->h, surface->pixels, surface->pitch));
}

static uint16_t widened(int channel) {
    return (uint16_t)((channel & 255) * 257);
}

static pixman_image_t *plain_image(Colour colour, int opacity) {
    return surely(pixman_image_create_solid_fill(&(pixman_color_t){
        widened(colour >> 16), widened(colour >> 8), widened(colour), widened(opacity)}));
}

// From its place to its texture, about the middle of each.
static pixman_transform_t transform_of(const Command *command) {
    const double angle = command->degrees * acos(-1) / 180;
    const SDL_Rect place = command->place;
    const Texture *texture = command->texture;
    struct pixman_f_transform steps;
    pixman_transform_t transform;
    pixman_f_transform_init_translate(&steps, -place.w / 2.0, -place.h / 2.0);
    pixman_f_transform_rotate(&steps, NULL, cos(angle), -sin(angle));
    pixman_f_transform_scale(&steps, NULL, (double)texture->width / place.w,
                             (double)texture->height / place.h);
    pixman_f_transform_translate(&steps, NULL, texture->width / 2.0, texture->height / 2.0);
    pixman_transform_from_pixman_f_transform(&transform, &steps);
    return transform;
}

Brush brush_take(const Command *command) {
    pixman_image_t *source = command->texture->image;
    if (!command_is_plain(command)) {
        const pixman_transform_t transform = transform_of(command);
        pixman_image_set_transform(source, &transform);
        pixman_image_set_filter(source, PIXMAN_FILTER_BILINEAR, NULL, 0);
        pixman_image_set_repeat(source,
                                command->degrees == 0 ? PIXMAN_REPEAT_PAD : PIXMAN_REPEAT_NONE);
    }
    return (Brush){command, command->opacity < 255 ? plain_image(0, command->opacity) : NULL};
}

void brush_drop(Brush *brush) {
    pixman_image_t *source = brush->command->texture->image;
    if (!command_is_plain(brush->command)) {
        pixman_image_set_transform(source, NULL);
        pixman_image_set_filter(source, PIXMAN_FILTER_NEAREST, NULL, 0);
        pixman_image_set_repeat(source, PIXMAN_REPEAT_NONE);
    }
    if (brush->fading) {
        pixman_image_unref(brush->fading);
    }
}

void brush_paint(const Brush *brush, SDL_Rect piece, pixman_image_t *image, SDL_Point corner) {
    const Command *command = brush->command;
    const SDL_Rect from = command_source(command, piece);
    pixman_image_composite32(PIXMAN_OP_OVER, command->texture->image, brush->fading, image, from.x,
                             from.y, 0, 0, piece.x - corner.x, piece.y - corner.y, piece.w,
                             piece.h);
}

void paint_tinted(const Texture *texture, Colour tint, pixman_image_t *image) {
    pixman_image_t *colour = plain_image(tint, 255);
    pixman_image_set_component_alpha(colour, true);
    pixman_image_composite32(PIXMAN_OP_SRC, texture->image, colour, image, 0, 0, 0, 0, 0, 0,
                             texture->width, texture->height);
    pixman_image_unref(colour);
}
