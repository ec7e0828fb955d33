// Binary data, written to a buffer that grows and read through a cursor. Both remember a failure
// and do nothing after it, so a caller can check once, at the end of a stretch.
#pragma once

#include "base/document.h"

// Zeroed, it is empty. Whoever holds it frees it.
typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed; // memory ran out
} Bytes;

void bytes_put(Bytes *bytes, const void *data, size_t size);
void bytes_put_u32(Bytes *bytes, uint32_t value);    // four bytes, the lowest first
void bytes_put_number(Bytes *bytes, uint64_t value); // seven bits a byte, the lowest first
void bytes_put_text(Bytes *bytes, const char *text); // its length as a number, then its bytes
void bytes_free(Bytes *bytes);

// Of a small amount, and so it cannot fail.
Bytes bytes_copy(const void *data, size_t size);

static inline Document bytes_document(const Bytes *bytes, const char *name) {
    return (Document){name, (const char *)bytes->data, bytes->size};
}

typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed; // the data ran out or was malformed; from then on everything reads as 0 or ""
} Cursor;

uint32_t cursor_take_u32(Cursor *cursor);
uint64_t cursor_take_number(Cursor *cursor);

// Fails unless the text fits, and is UTF-8 with no control characters: it is then safe to show.
void cursor_take_text(Cursor *cursor, char *text, size_t size);

// The CRC-32 of zip and PNG. `so_far` is 0, or the result for the data that came before.
uint32_t bytes_crc(uint32_t so_far, const uint8_t *data, size_t size);
