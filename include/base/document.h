// A file's bytes, handed to a reader. Readers never open files; they only borrow these.
//
// A text file is UTF-8, or what its byte-order mark says. Nothing is guessed.
#pragma once

#include "base/error.h"

typedef struct {
    const char *name; // for messages
    const char *bytes;
    size_t size;
} Document;

// The text as a UTF-8 string with no mark, for the caller to free. NULL if the document is anything
// else, and then the error gives the cause and the remedy, but not the name.
char *document_text(Document document, Error *error);

// `text` in the encoding of `model`, with its mark if it has one: `size` bytes for the caller to
// free, or NULL.
char *document_encode_like(Document model, const char *text, size_t *size, Error *error);
