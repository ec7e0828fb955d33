// The two typefaces, opened at each size that is asked for.
#pragma once

#include "base/error.h"

#include <SDL_ttf.h>

typedef struct Fonts Fonts;

typedef enum { TYPEFACE_DISPLAY, TYPEFACE_PLAIN, TYPEFACE_COUNT } Typeface;

Fonts *fonts_open(const char *asset_folder, Error *error);
void fonts_close(Fonts *fonts);

// Sizes are in pixels. The font stays open while many more are asked for. NULL without memory.
TTF_Font *fonts_sized(Fonts *fonts, Typeface typeface, int size, int outline);

// How many of the text's characters fit in so many pixels; all of them if it cannot be measured.
int fonts_characters_fitting(Fonts *fonts, TTF_Font *font, const char *text, int width);
