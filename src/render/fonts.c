#include "render/fonts.h"

#include "base/common.h"
#include "base/language.h"
#include "font_files.h"
#include "render/hash.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MEASURES_MAX = 96, RUN_BYTES_MAX = 1024 };

// Measuring a line costs nearly as much as setting it, and every frame asks the same again.
typedef struct {
    uint64_t key;
    int value;
} Measure;

struct Fonts {
    FontFiles *files;
    Measure measures[MEASURES_MAX];
    int next_measure;
};

// A stretch of a line that is all in one font.
typedef struct {
    FontFile file;
    char text[RUN_BYTES_MAX];
} Stretch;

Fonts *fonts_open(const char *asset_folder, Error *error) {
    FontFiles *files = font_files_open(asset_folder, error);
    Fonts *fonts = files ? allocate(sizeof *fonts) : NULL;
    if (fonts) {
        fonts->files = files;
    }
    return fonts;
}

void fonts_close(Fonts *fonts) {
    if (fonts) {
        font_files_close(fonts->files);
        free(fonts);
    }
}

// Returns its bytes. A stray one counts as a character.
static size_t read_character(const char *text, Uint32 *character) {
    int32_t code = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &code);
    *character = size > 0 ? (Uint32)code : '?';
    return size > 0 ? (size_t)size : 1;
}

static bool take_stretch(Fonts *fonts, Typeface typeface, const char **rest, Stretch *stretch) {
    size_t length = 0;
    for (Uint32 character; (*rest)[length] && length + 4 < RUN_BYTES_MAX;) {
        const size_t size = read_character(*rest + length, &character);
        const FontFile file = font_file_with(fonts->files, typeface, character);
        if (length > 0 && file != stretch->file) {
            break;
        }
        stretch->file = file;
        length += size;
    }
    memcpy(stretch->text, *rest, length);
    stretch->text[length] = '\0';
    *rest += length;
    return length > 0;
}

static int stretch_width(Fonts *fonts, const Stretch *stretch, int size) {
    TTF_Font *font = font_at_size(fonts->files, stretch->file, size, 0);
    int width = 0;
    return font && TTF_SizeUTF8(font, stretch->text, &width, NULL) == 0 ? width : 0;
}

static int line_width(Fonts *fonts, LineStyle style, const char *text) {
    Stretch stretch;
    int width = 0;
    while (take_stretch(fonts, style.typeface, &text, &stretch)) {
        width += stretch_width(fonts, &stretch, style.size);
    }
    return width;
}

// The outline or the letters, with their baseline starting at `pen`.
static bool paint(Fonts *fonts, LineStyle style, const char *text, int outline, SDL_Surface *line,
                  SDL_Point pen) {
    const Colour colour = outline > 0 ? style.outline_colour : style.colour;
    const SDL_Color ink = {(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, 255};
    Stretch stretch;
    while (take_stretch(fonts, style.typeface, &text, &stretch)) {
        const int width = stretch_width(fonts, &stretch, style.size);
        TTF_Font *plain = font_at_size(fonts->files, stretch.file, style.size, 0);
        TTF_Font *font = font_at_size(fonts->files, stretch.file, style.size, outline);
        SDL_Surface *letters =
            font && width > 0 ? TTF_RenderUTF8_Blended(font, stretch.text, ink) : NULL;
        if (letters) {
            SDL_BlitSurface(
                letters, NULL, line,
                &(SDL_Rect){pen.x - outline, pen.y - TTF_FontAscent(plain) - outline, 0, 0});
        } else if (width > 0) {
            return false;
        }
        SDL_FreeSurface(letters);
        pen.x += width;
    }
    return true;
}

static Bitmap set_line(Fonts *fonts, LineStyle style, const char *text) {
    TTF_Font *own = font_at_size(fonts->files, (FontFile)style.typeface, style.size, 0);
    int capital_height = 0;
    if (!own || TTF_GlyphMetrics(own, 'H', NULL, NULL, NULL, &capital_height, NULL) != 0) {
        return (Bitmap){0};
    }
    const int width = line_width(fonts, style, text);
    const SDL_Point pen = {style.outline, style.size * 6 / 5 + style.outline};
    SDL_Surface *line = width > 0
                            ? SDL_CreateRGBSurfaceWithFormat(0, width + 2 * style.outline,
                                                             pen.y + style.size / 2 + style.outline,
                                                             32, SDL_PIXELFORMAT_ARGB8888)
                            : NULL;
    // Blending on to clear pixels would darken the edges, so the clear ones have the edge's colour.
    SDL_FillRect(line, NULL, (Uint32)(style.outline > 0 ? style.outline_colour : style.colour));
    if (!line || (style.outline > 0 && !paint(fonts, style, text, style.outline, line, pen)) ||
        !paint(fonts, style, text, 0, line, pen)) {
        SDL_FreeSurface(line);
        return (Bitmap){.blank = width == 0};
    }
    return bitmap_trimmed(
        (Bitmap){line,
                 {-width * (int)style.align / 2 - pen.x, capital_height / 2 - pen.y},
                 .density = style.density});
}

static uint64_t key_of(LineStyle style, const char *text) {
    const uint64_t language = hash_bytes(0, language_code(), 2);
    return hash_bytes(hash_bytes(language, &style, sizeof style), text, strlen(text));
}

Sprite fonts_line(Fonts *fonts, Renderer *renderer, LineStyle style, const char *text) {
    const uint64_t key = key_of(style, text);
    const Sprite *cached = renderer_find_sprite(renderer, key);
    return cached ? *cached : renderer_cache_sprite(renderer, key, set_line(fonts, style, text));
}

static size_t bytes_within(Fonts *fonts, LineStyle style, const char *text, int width) {
    Stretch stretch;
    size_t bytes = 0;
    for (const char *rest = text; take_stretch(fonts, style.typeface, &rest, &stretch);) {
        TTF_Font *font = font_at_size(fonts->files, stretch.file, style.size, 0);
        int taken = 0;
        int characters = 0;
        if (!font ||
            TTF_MeasureUTF8(font, stretch.text, int_max(width, 1), &taken, &characters) != 0) {
            return strlen(text);
        }
        for (Uint32 character; characters > 0 && text + bytes < rest; characters--) {
            bytes += read_character(text + bytes, &character);
        }
        width -= taken;
        if (text + bytes < rest) {
            break;
        }
    }
    return bytes;
}

// Its value is negative if it is new.
static Measure *measure_of(Fonts *fonts, uint64_t key) {
    for (int i = 0; i < MEASURES_MAX; i++) {
        if (fonts->measures[i].key == key) {
            return &fonts->measures[i];
        }
    }
    Measure *oldest = &fonts->measures[fonts->next_measure];
    fonts->next_measure = (fonts->next_measure + 1) % MEASURES_MAX;
    *oldest = (Measure){key, -1};
    return oldest;
}

int fonts_advance(Fonts *fonts, LineStyle style, const char *text) {
    Measure *known = measure_of(fonts, key_of(style, text));
    if (known->value < 0) {
        known->value = line_width(fonts, style, text);
    }
    return known->value;
}

size_t fonts_bytes_fitting(Fonts *fonts, LineStyle style, const char *text, int width) {
    Measure *known = measure_of(fonts, hash_mixed(key_of(style, text), (uint64_t)width));
    if (known->value < 0) {
        known->value = (int)bytes_within(fonts, style, text, width);
    }
    return (size_t)known->value;
}
