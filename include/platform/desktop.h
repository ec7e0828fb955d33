// What the game asks of the desktop round its window.
#pragma once

#include "base/error.h"
#include "base/language.h"

bool desktop_copy(const char *text, Error *error);

// Empty if the clipboard has no text, and cut short if it has too much.
void desktop_paste(char *text, size_t size);

// Of a file that was saved for the player. A browser downloads it.
void desktop_hand_over(const char *file);

// In the file manager. A browser downloads what is in it.
bool desktop_show_folder(const char *folder, Error *error);

// The one of ours that the system prefers, whether or not its locale is installed.
LanguageCode desktop_language(void);
