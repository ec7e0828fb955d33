#include "font_files.h"

#include "base/common.h"
#include "base/files.h"
#include "base/language.h"
#include "base/system.h"

#include <stdlib.h>
#include <string.h>

enum { SIZES_MAX = 64, PROBE_SIZE = 18, STRANGERS_MAX = 64 };
enum {
    JAPANESE = TYPEFACE_COUNT,
    CHINESE = JAPANESE + TYPEFACE_COUNT,
    OUR_FILES = CHINESE + TYPEFACE_COUNT,
    FILES_MAX = OUR_FILES + 8
};

static const char *const our_names[OUR_FILES] = {"fonts/display.ttf",       "fonts/text.ttf",
                                                 "fonts/ja-display.otf",    "fonts/ja-text.otf",
                                                 "fonts/zh_CN-display.otf", "fonts/zh_CN-text.otf"};

// Changing a font's size or outline throws its glyphs away, so each has a font of its own.
typedef struct {
    TTF_Font *font;
    FontFile file;
    int size;
    int outline;
    int64_t last_asked;
} SizedFont;

struct FontFiles {
    File own[TYPEFACE_COUNT];
    Path paths[FILES_MAX];
    int count;
    SizedFont sizes[SIZES_MAX];
    int64_t asked;
    Uint32 strangers[STRANGERS_MAX]; // that the system was asked for in vain
    int stranger_count;
};

TTF_Font *font_at_size(FontFiles *files, FontFile file, int size, int outline) {
    SizedFont *oldest = &files->sizes[0];
    for (int i = 0; i < SIZES_MAX; i++) {
        SizedFont *sized = &files->sizes[i];
        if (sized->font && sized->file == file && sized->size == size &&
            sized->outline == outline) {
            sized->last_asked = ++files->asked;
            return sized->font;
        }
        oldest = sized->last_asked < oldest->last_asked ? sized : oldest;
    }
    SDL_RWops *stream = file < TYPEFACE_COUNT
                            ? SDL_RWFromConstMem(files->own[file].bytes, (int)files->own[file].size)
                            : SDL_RWFromFile(files->paths[file].text, "rb");
    TTF_Font *font = stream ? TTF_OpenFontRW(stream, 1, size) : NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE); // or an outline would not fit its letters
        TTF_SetFontOutline(font, outline);
        TTF_CloseFont(oldest->font);
        *oldest = (SizedFont){font, file, size, outline, ++files->asked};
    }
    return font;
}

static bool has(FontFiles *files, FontFile file, Uint32 character) {
    TTF_Font *font = font_at_size(files, file, PROBE_SIZE, 0);
    return font && TTF_GlyphIsProvided32(font, character);
}

FontFiles *font_files_open(const char *asset_folder, Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    FontFiles *files = allocate(sizeof *files);
    bool loaded = true;
    for (; files->count < OUR_FILES && loaded; files->count++) {
        loaded =
            path_join(&files->paths[files->count], asset_folder, our_names[files->count], error);
    }
    for (FontFile file = 0; file < TYPEFACE_COUNT && loaded; file++) {
        loaded = file_read_asset(&files->own[file], asset_folder, our_names[file], error) &&
                 (has(files, file, 'A') ||
                  error_set(error, "%s: not a font that can be read", files->own[file].path.text));
    }
    if (!loaded) {
        font_files_close(files);
        return NULL;
    }
    return files;
}

void font_files_close(FontFiles *files) {
    if (!files) {
        return;
    }
    for (int i = 0; i < SIZES_MAX; i++) {
        TTF_CloseFont(files->sizes[i].font);
    }
    for (int i = 0; i < TYPEFACE_COUNT; i++) {
        file_free(&files->own[i]);
    }
    TTF_Quit();
    free(files);
}

static bool borrow_from_system(FontFiles *files, Uint32 character) {
    for (int i = 0; i < int_min(files->stranger_count, STRANGERS_MAX); i++) {
        if (files->strangers[i] == character) {
            return false;
        }
    }
    if (files->count < FILES_MAX && system_font_with(character, &files->paths[files->count])) {
        if (has(files, files->count++, character)) {
            return true;
        }
    }
    files->strangers[files->stranger_count++ % STRANGERS_MAX] = character;
    return false;
}

FontFile font_file_with(FontFiles *files, Typeface typeface, Uint32 character) {
    // The two languages draw many of the same characters differently.
    const bool japanese = strncmp(language_code(), "ja", 2) == 0;
    const FontFile own = (FontFile)typeface;
    const FontFile ours[] = {own, 1 - own, own + (japanese ? JAPANESE : CHINESE),
                             own + (japanese ? CHINESE : JAPANESE)};
    for (int i = 0; character >= 0x80 && i < COUNT_OF(ours); i++) {
        if (has(files, ours[i], character)) {
            return ours[i];
        }
    }
    for (FontFile file = OUR_FILES; character >= 0x80 && file < files->count; file++) {
        if (has(files, file, character)) {
            return file;
        }
    }
    return character >= 0x80 && borrow_from_system(files, character) ? files->count - 1 : own;
}
