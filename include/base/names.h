// What people call themselves, in any script. A character is what a reader would count as one.
#pragma once

#include "base/error.h"

enum { PLAYER_NAME_SIZE = 64, NAME_CHARACTERS_MAX = 16 };

typedef struct {
    char text[PLAYER_NAME_SIZE];
} Name;

// Trims and composes what was typed. The error is a sentence for the person who typed it.
bool name_read(const char *typed, Name *name, Error *error);

// Whether they differ only in letter case, width or what cannot be seen.
bool names_alike(const char *one, const char *other);

// Its first Latin letters and digits, as plain capitals, for as many as `size` has room for.
void name_plain_letters(const Name *name, char *letters, size_t size);

// With a capital first letter, in any alphabet.
void text_capitalise(char *text);

// Of valid UTF-8: how many bytes its first character has, and where its last begins.
size_t text_first_character(const char *text);
size_t text_last_character(const char *text);
