#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd };

static char *put_character(char *out, uint32_t code) {
    static const unsigned char leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[more] | (code >> (6 * more)));
    for (int i = more - 1; i >= 0; i--) {
        *out++ = (char)(0x80 | ((code >> (6 * i)) & 0x3f));
    }
    return out;
}

static uint32_t unit_at(const unsigned char *bytes, bool big_endian) {
    return (uint32_t)(big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static char *put_utf16(char *out, const unsigned char *bytes, size_t size, bool big_endian) {
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t code = unit_at(bytes + at, big_endian);
        const uint32_t next = at + 4 <= size ? unit_at(bytes + at + 2, big_endian) : 0;
        if ((code & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        } else if ((code & 0xf800) == 0xd800) {
            code = REPLACEMENT;
        }
        if (code != BYTE_ORDER_MARK) {
            out = put_character(out, code);
        }
    }
    return out;
}

typedef struct {
    bool wide; // UTF-16
    bool big_endian;
    size_t mark_size;
} Encoding;

static Encoding encoding_of(Document document) {
    const unsigned char *bytes = (const unsigned char *)document.bytes;
    for (int low = 1; low >= 0 && document.size >= 2; low--) {
        const bool big_endian = low == 1;
        const bool marked = unit_at(bytes, big_endian) == BYTE_ORDER_MARK;
        if (marked || bytes[1 - low] == 0) {
            return (Encoding){true, big_endian, marked ? 2 : 0};
        }
    }
    const bool marked = document.size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0;
    return (Encoding){.mark_size = marked ? 3 : 0};
}

char *utf8_decode(Document document, Error *error) {
    const unsigned char *bytes = (const unsigned char *)document.bytes;
    const size_t size = document.size;
    char *text = malloc(size / 2 * 3 + 2); // a UTF-16 unit takes up to three bytes
    if (!text) {
        error_set(error, "out of memory");
        return NULL;
    }
    const Encoding encoding = encoding_of(document);
    char *end = NULL;
    if (encoding.wide) {
        end = put_utf16(text, bytes, size, encoding.big_endian);
    } else {
        memcpy(text, bytes + encoding.mark_size, size - encoding.mark_size);
        end = text + (size - encoding.mark_size);
    }
    *end = '\0';
    if (text + strlen(text) != end) {
        free(text);
        error_set(error, "this is not a text file");
        return NULL;
    }
    return text;
}

// Returns the character's size, or 0 if it is not well formed.
static int read_character(const char *text, uint32_t *character) {
    static const uint32_t least_code[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return 0;
    }
    const int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    *character = code;
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least_code[more] || code > 0x10ffff || surrogate ? 0 : more + 1;
}

static void put_unit(Bytes *out, uint32_t unit, bool big_endian) {
    const uint8_t high = (uint8_t)(unit >> 8);
    const uint8_t low = (uint8_t)unit;
    bytes_put(out, (uint8_t[]){big_endian ? high : low, big_endian ? low : high}, 2);
}

void utf8_encode_like(Document model, const char *text, Bytes *out) {
    const Encoding encoding = encoding_of(model);
    bytes_put(out, model.bytes, encoding.mark_size);
    if (!encoding.wide) {
        bytes_put(out, text, strlen(text));
        return;
    }
    while (*text) {
        uint32_t code = 0;
        text += int_max(read_character(text, &code), 1);
        if (code >= 0x10000) {
            put_unit(out, 0xd800 | (code - 0x10000) >> 10, encoding.big_endian);
            code = 0xdc00 | (code & 0x3ff);
        }
        put_unit(out, code, encoding.big_endian);
    }
}

int utf8_character_size(const char *text) {
    uint32_t character = 0;
    return read_character(text, &character);
}

bool utf8_is_valid(const char *text) {
    while (*text && utf8_character_size(text) > 0) {
        text += utf8_character_size(text);
    }
    return *text == '\0';
}

// What could command a terminal, break a line or turn the text after it round.
static bool is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

bool utf8_is_printable(const char *text) {
    while (*text) {
        uint32_t character = 0;
        const int size = read_character(text, &character);
        if (size == 0 || is_control(character)) {
            return false;
        }
        text += size;
    }
    return true;
}
