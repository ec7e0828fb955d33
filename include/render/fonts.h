// Lines of text as sprites, in either of two typefaces at any size.
#pragma once

#include "render/renderer.h"

typedef struct Fonts Fonts;

typedef enum { TYPEFACE_DISPLAY, TYPEFACE_PLAIN, TYPEFACE_COUNT } Typeface;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Typeface typeface;
    int size; // pixels, as is the outline
    Colour colour;
    int outline;
    Colour outline_colour;
    Align align;
    float density; // for the sprite
} LineStyle;

Fonts *fonts_open(const char *asset_folder, Error *error);
void fonts_close(Fonts *fonts);

// Anchored at the middle of its capitals, and good for this frame.
Sprite fonts_line(Fonts *fonts, Renderer *renderer, LineStyle style, const char *text);

// How far the pen moves, in pixels.
int fonts_advance(Fonts *fonts, LineStyle style, const char *text);

// How many bytes of whole characters fit in so many pixels; all of them if it cannot be measured.
size_t fonts_bytes_fitting(Fonts *fonts, LineStyle style, const char *text, int width);
