// One command's pixels, by pixman, which has vector code for each kind of processor.
#pragma once

#include "draw_list.h"

// Shares the memory of a surface with 32-bit pixels. Any alpha has been multiplied in.
pixman_image_t *paint_image_of(SDL_Surface *surface);

// A textured command, ready to be painted a piece at a time. Its tint is left out.
typedef struct {
    const Command *command;
    pixman_image_t *fading; // NULL at full opacity
} Brush;

// Only one brush at a time may hold a texture.
Brush brush_take(const Command *command);
void brush_drop(Brush *brush);

// `corner` is where the image's top left lies among the commands.
void brush_paint(const Brush *brush, SDL_Rect piece, pixman_image_t *image, SDL_Point corner);

// Fills the image with the texture, multiplied by the colour.
void paint_tinted(const Texture *texture, Colour tint, pixman_image_t *image);
