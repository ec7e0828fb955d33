#include "base/bytes.h"

#include "base/safe_text.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { NUMBER_BITS = 0x7f, NUMBER_GOES_ON = 0x80 };

static bool make_room(Bytes *bytes, size_t size) {
    if (!bytes->failed && size > bytes->capacity - bytes->size) {
        const size_t capacity = 2 * (bytes->size + size);
        uint8_t *data = realloc(bytes->data, capacity);
        if (data) {
            bytes->data = data;
            bytes->capacity = capacity;
        }
        bytes->failed = !data;
    }
    return !bytes->failed;
}

void bytes_put(Bytes *bytes, const void *data, size_t size) {
    if (size > 0 && make_room(bytes, size)) {
        memcpy(bytes->data + bytes->size, data, size);
        bytes->size += size;
    }
}

static void put_byte(Bytes *bytes, uint8_t byte) {
    bytes_put(bytes, &byte, 1);
}

void bytes_put_u32(Bytes *bytes, uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        put_byte(bytes, (uint8_t)(value >> shift));
    }
}

void bytes_put_number(Bytes *bytes, uint64_t value) {
    for (; value > NUMBER_BITS; value >>= 7) {
        put_byte(bytes, (uint8_t)(value | NUMBER_GOES_ON));
    }
    put_byte(bytes, (uint8_t)value);
}

void bytes_put_text(Bytes *bytes, const char *text) {
    bytes_put_number(bytes, strlen(text));
    bytes_put(bytes, text, strlen(text));
}

Bytes bytes_copy(const void *data, size_t size) {
    return (Bytes){memcpy(allocate(size), data, size), size, size, false};
}

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

static uint8_t take_byte(Cursor *cursor) {
    if (cursor->failed || cursor->left == 0) {
        cursor->failed = true;
        return 0;
    }
    cursor->left--;
    return *cursor->next++;
}

uint32_t cursor_take_u32(Cursor *cursor) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        value |= (uint32_t)take_byte(cursor) << shift;
    }
    return cursor->failed ? 0 : value;
}

uint64_t cursor_take_number(Cursor *cursor) {
    uint64_t value = 0;
    for (int shift = 0; !cursor->failed; shift += 7) {
        const uint8_t byte = take_byte(cursor);
        // A number has one spelling: no padding with zeros, and no bits past the 64th.
        if ((shift > 0 && byte == 0) || (shift == 63 && byte > 1)) {
            break;
        }
        value |= (uint64_t)(byte & NUMBER_BITS) << shift;
        if (!(byte & NUMBER_GOES_ON)) {
            return value;
        }
    }
    cursor->failed = true;
    return 0;
}

void cursor_take_text(Cursor *cursor, char *text, size_t size) {
    const uint64_t length = cursor_take_number(cursor);
    if (length < size) {
        for (size_t i = 0; i < length; i++) {
            ((uint8_t *)text)[i] = take_byte(cursor);
        }
        text[length] = '\0';
    }
    if (length >= size || strlen(text) != length || !text_is_safe(text)) {
        cursor->failed = true;
        text[0] = '\0';
    }
}

uint32_t bytes_crc(uint32_t so_far, const uint8_t *data, size_t size) {
    return (uint32_t)crc32_z(so_far, data, size);
}
