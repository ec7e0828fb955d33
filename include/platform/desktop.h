// What the game asks of the desktop round its window, or of the page round its canvas.
#pragma once

#include "base/error.h"
#include "base/language.h"
#include "base/path.h"

// In a browser the player has no folders, no window to size and nothing to quit.
bool desktop_is_a_page(void);

bool desktop_copy(const char *text, Error *error);

// Empty if the clipboard has no text, and cut short if it has too much.
void desktop_paste(char *text, size_t size);

// What a friend is sent: the code itself, or a link to the page that has it.
Path desktop_link(const char *challenge_code);

// Of a file that is the player's to keep. A browser downloads it.
void desktop_hand_over(const char *file);

// A page lets the player pick a file, which then arrives as a drop.
void desktop_ask_for_file(void);

// In the file manager.
bool desktop_show_folder(const char *folder, Error *error);

// The one of ours that the system prefers, whether or not its locale is installed.
LanguageCode desktop_language(void);
