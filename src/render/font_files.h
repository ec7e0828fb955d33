// Which font has a character: the typeface's own, then our Chinese and Japanese, then the system's.
// None but the first is opened until a character needs it.
#pragma once

#include "render/fonts.h"

#include <SDL_ttf.h>

typedef struct FontFiles FontFiles;
typedef int FontFile; // each Typeface is the number of its own

FontFiles *font_files_open(const char *asset_folder, Error *error);
void font_files_close(FontFiles *files);

// The typeface's own if none has it.
FontFile font_file_with(FontFiles *files, Typeface typeface, Uint32 character);

// It stays open while many more are asked for. NULL if it cannot be.
TTF_Font *font_at_size(FontFiles *files, FontFile file, int size, int outline);
