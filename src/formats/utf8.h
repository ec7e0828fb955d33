// Turns a text file's bytes into UTF-8.
#pragma once

#include "formats/document.h"

// The text as a new string for the caller to free, without any byte-order mark. UTF-16 is
// recognised with or without one. NULL when the bytes are not text.
char *utf8_decode(Document document, Problem *problem);

// The bytes in the character at the start of `text`, or 0 if that is not well-formed UTF-8.
int utf8_character_size(const char *text);

bool utf8_is_valid(const char *text);

// Valid, and free of control characters.
bool utf8_is_printable(const char *text);
