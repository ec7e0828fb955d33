#include "base/safe_text.h"

#include "base/words.h"

#include <string.h>
#include <utf8proc.h>

static const char ellipsis[] = "...";

// What could command a terminal, break a line or turn the text after it round.
static bool is_control(int32_t code) {
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

// What to show for the character at the start of `text`, which is `taken` bytes long.
static Word shown_for(const char *text, size_t *taken) {
    enum { CHARACTER_BYTES_MAX = 4 };
    int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, CHARACTER_BYTES_MAX), &code);
    *taken = size > 0 ? (size_t)size : 1;
    if (size <= 0) {
        return (Word){"?", 1};
    }
    return is_control(code) ? (Word){" ", 1} : (Word){text, *taken};
}

void safe_text_copy(const char *text, char *out, size_t size) {
    size_t length = 0;
    size_t cut = 0; // the last break between characters that leaves room for the ellipsis
    for (size_t taken = 0; *text; text += taken) {
        const Word shown = shown_for(text, &taken);
        if (length == 0 && word_trimmed(shown).length == 0) {
            continue;
        }
        if (length + shown.length >= size) {
            memcpy(out + cut, ellipsis, sizeof ellipsis);
            return;
        }
        memcpy(out + length, shown.start, shown.length);
        length += shown.length;
        cut = length + sizeof ellipsis <= size ? length : cut;
    }
    out[word_trimmed((Word){out, length}).length] = '\0';
}

bool text_is_safe(const char *text) {
    for (size_t taken = 0; *text; text += taken) {
        if (shown_for(text, &taken).start != text) {
            return false;
        }
    }
    return true;
}
