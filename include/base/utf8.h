// Turns a text file's bytes into UTF-8, and back.
#pragma once

#include "base/bytes.h"

// The text as a new string for the caller to free, without any byte-order mark. UTF-16 is
// recognised with or without one. NULL when the bytes are not text.
char *utf8_decode(Document document, Error *error);

// Adds the text to `out` in the encoding of `model`, and with its byte-order mark if it has one.
void utf8_encode_like(Document model, const char *text, Bytes *out);

// The bytes in the character at the start of `text`, or 0 if that is not well-formed UTF-8.
int utf8_character_size(const char *text);

bool utf8_is_valid(const char *text);

// Valid, and free of control characters.
bool utf8_is_printable(const char *text);
