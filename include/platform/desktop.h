// What the game asks of the desktop round its window.
#pragma once

#include "base/error.h"
#include "base/language.h"

bool desktop_copy(const char *text, Error *error);

// Empty if the clipboard has no text, and cut short if it has too much.
void desktop_paste(char *text, size_t size);

// In the file manager.
bool desktop_show_folder(const char *folder, Error *error);

// The one of ours that the system prefers, whether or not its locale is installed.
LanguageCode desktop_language(void);
