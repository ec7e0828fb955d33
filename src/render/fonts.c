#include "render/fonts.h"

#include "headroom.h"
#include "render/hash.h"

#include <SDL_ttf.h>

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
    uint64_t key;
    int characters;
} Fitting;

struct Fonts {
    File files[TYPEFACE_COUNT];
    SizedFont sizes[SIZES_MAX];
    int64_t asked;
    Fitting fittings[FITTINGS_MAX];
    int next_fitting;
};

// The font stays open while many more are asked for. NULL without memory.
static TTF_Font *sized_font(Fonts *fonts, Typeface typeface, int size, int outline) {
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
    const File *file = &fonts->files[typeface];
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    TTF_Font *font = stream ? TTF_OpenFontRW(stream, 1, size) : NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE); // or an outline would not fit its letters
        TTF_SetFontOutline(font, outline);
    }
    TTF_CloseFont(oldest->font);
    *oldest = (SizedFont){font, typeface, size, outline, ++fonts->asked};
    return font;
}

Fonts *fonts_open(const char *asset_folder, Error *error) {
    static const char *const names[TYPEFACE_COUNT] = {"fonts/display.ttf", "fonts/text.ttf"};
    if (TTF_Init() != 0) {
        error_set(error, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = allocate(sizeof *fonts);
    bool loaded = true;
    for (int i = 0; i < TYPEFACE_COUNT && loaded; i++) {
        loaded = file_read_asset(&fonts->files[i], asset_folder, names[i], error);
        TTF_Font *font = loaded ? sized_font(fonts, (Typeface)i, 18, 0) : NULL;
        if (loaded && !(font && TTF_GlyphIsProvided(font, 'A'))) {
            loaded = error_set(error, "%s: not a font that can be read", fonts->files[i].path.text);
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
        file_free(&fonts->files[i]);
    }
    TTF_Quit();
    free(fonts);
}

static SDL_Surface *render(TTF_Font *font, const char *text, Colour colour) {
    const SDL_Color ink = {(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, 255};
    return font ? TTF_RenderUTF8_Blended(font, text, ink) : NULL;
}

static Bitmap set_line(Fonts *fonts, LineStyle style, const char *text) {
    TTF_Font *font = sized_font(fonts, style.typeface, style.size, 0);
    SDL_Surface *letters = render(font, text, style.colour);
    if (!letters) {
        int width = 0; // SDL_ttf also refuses a line that has none
        return (Bitmap){.blank = font && TTF_SizeUTF8(font, text, &width, NULL) == 0 && width == 0};
    }
    int capital_height = 0;
    TTF_GlyphMetrics(font, 'H', NULL, NULL, NULL, &capital_height, NULL);
    Bitmap line = {letters,
                   {-letters->w * (int)style.align / 2, capital_height / 2 - TTF_FontAscent(font)},
                   .density = style.density};
    SDL_Surface *outline =
        style.outline > 0 ? render(sized_font(fonts, style.typeface, style.size, style.outline),
                                   text, style.outline_colour)
                          : NULL;
    if (outline) {
        SDL_BlitSurface(letters, NULL, outline, &(SDL_Rect){style.outline, style.outline, 0, 0});
        SDL_FreeSurface(letters);
        line.surface = outline;
        line.corner = (SDL_Point){line.corner.x - style.outline, line.corner.y - style.outline};
    }
    return bitmap_trimmed(line);
}

static uint64_t key_of(LineStyle style, const char *text) {
    return hash_bytes(hash_bytes(0, &style, sizeof style), text, strlen(text));
}

Sprite fonts_line(Fonts *fonts, Renderer *renderer, LineStyle style, const char *text) {
    const uint64_t key = key_of(style, text);
    const Sprite *cached = renderer_find_sprite(renderer, key);
    return cached ? *cached : renderer_cache_sprite(renderer, key, set_line(fonts, style, text));
}

int fonts_characters_fitting(Fonts *fonts, LineStyle style, const char *text, int width) {
    Fitting fitting = {.key = hash_mixed(key_of(style, text), (uint64_t)width)};
    for (int i = 0; i < FITTINGS_MAX; i++) {
        if (fonts->fittings[i].key == fitting.key) {
            return fonts->fittings[i].characters;
        }
    }
    TTF_Font *font = sized_font(fonts, style.typeface, style.size, 0);
    if (!font || TTF_MeasureUTF8(font, text, width, NULL, &fitting.characters) != 0) {
        return (int)strlen(text);
    }
    fonts->fittings[fonts->next_fitting] = fitting;
    fonts->next_fitting = (fonts->next_fitting + 1) % FITTINGS_MAX;
    return fitting.characters;
}
