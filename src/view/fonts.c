#include "fonts.h"

#include "platform/assets.h"
#include "view/text.h"

#include <stdlib.h>
#include <string.h>

enum { SIZES_MAX = 40, FITTINGS_MAX = 32 };

// Changing a font's size or outline throws its glyphs away, so each has a font of its own.
typedef struct {
    TTF_Font *font;
    Typeface typeface;
    int size;
    int outline;
    int64_t last_asked;
} SizedFont;

// Measuring a line costs nearly as much as setting it, and every frame asks the same again.
typedef struct {
    const TTF_Font *font;
    int width;
    int characters;
    Phrase words;
} Fitting;

struct Fonts {
    Asset files[TYPEFACE_COUNT];
    SizedFont sizes[SIZES_MAX];
    int64_t asked;
    Fitting fittings[FITTINGS_MAX];
    int next_fitting;
};

Fonts *fonts_open(const char *asset_folder, Error *error) {
    static const char *const names[TYPEFACE_COUNT] = {"fonts/display.ttf", "fonts/text.ttf"};
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        error_set(error, "cannot start SDL_ttf: %s", TTF_GetError());
        free(fonts);
        return NULL;
    }
    bool loaded = true;
    for (int i = 0; i < TYPEFACE_COUNT && loaded; i++) {
        loaded = asset_load(&fonts->files[i], asset_folder, names[i], error);
        TTF_Font *font = loaded ? fonts_sized(fonts, (Typeface)i, 18, 0) : NULL;
        if (loaded && !(font && TTF_GlyphIsProvided(font, 'A'))) {
            loaded = error_set(error, "%s: not a font that can be read", fonts->files[i].path);
        }
    }
    if (!loaded) {
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (int i = 0; i < SIZES_MAX; i++) {
        TTF_CloseFont(fonts->sizes[i].font);
    }
    for (int i = 0; i < TYPEFACE_COUNT; i++) {
        asset_free(&fonts->files[i]);
    }
    TTF_Quit();
    free(fonts);
}

TTF_Font *fonts_sized(Fonts *fonts, Typeface typeface, int size, int outline) {
    SizedFont *oldest = &fonts->sizes[0];
    for (int i = 0; i < SIZES_MAX; i++) {
        SizedFont *sized = &fonts->sizes[i];
        if (sized->font && sized->typeface == typeface && sized->size == size &&
            sized->outline == outline) {
            sized->last_asked = ++fonts->asked;
            return sized->font;
        }
        oldest = sized->last_asked < oldest->last_asked ? sized : oldest;
    }
    const Asset *file = &fonts->files[typeface];
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    TTF_Font *font = stream ? TTF_OpenFontRW(stream, 1, size) : NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE); // or an outline would not fit its letters
        TTF_SetFontOutline(font, outline);
    }
    TTF_CloseFont(oldest->font);
    for (int i = 0; i < FITTINGS_MAX; i++) {
        fonts->fittings[i].font = NULL; // its address may be used again
    }
    *oldest = (SizedFont){font, typeface, size, outline, ++fonts->asked};
    return font;
}

int fonts_characters_fitting(Fonts *fonts, TTF_Font *font, const char *text, int width) {
    for (int i = 0; font && i < FITTINGS_MAX; i++) {
        const Fitting *known = &fonts->fittings[i];
        if (known->font == font && known->width == width && strcmp(known->words.text, text) == 0) {
            return known->characters;
        }
    }
    Fitting fitting = {font, width, 0, {""}};
    if (!font || TTF_MeasureUTF8(font, text, width, NULL, &fitting.characters) != 0) {
        return (int)strlen(text);
    }
    SDL_strlcpy(fitting.words.text, text, sizeof fitting.words.text);
    fonts->fittings[fonts->next_fitting] = fitting;
    fonts->next_fitting = (fonts->next_fitting + 1) % FITTINGS_MAX;
    return fitting.characters;
}
