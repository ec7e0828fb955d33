#include "base/names.h"

#include "base/safe_text.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// The caller frees it. NULL for text that is not UTF-8.
static char *folded(const char *text) {
    return (char *)utf8proc_NFKC_Casefold((const uint8_t *)text);
}

size_t text_first_character(const char *text) {
    const uint8_t *bytes = (const uint8_t *)text;
    int32_t state = 0;
    int32_t before = 0;
    int32_t code = 0;
    size_t length = 0;
    while (bytes[length]) {
        const utf8proc_ssize_t size =
            utf8proc_iterate(bytes + length, (utf8proc_ssize_t)strlen(text + length), &code);
        if (length > 0 && (size < 0 || utf8proc_grapheme_break_stateful(before, code, &state))) {
            break;
        }
        length += size > 0 ? (size_t)size : 1;
        before = size > 0 ? code : '?';
    }
    return length;
}

size_t text_last_character(const char *text) {
    size_t last = 0;
    for (size_t at = 0; text[at]; at += text_first_character(text + at)) {
        last = at;
    }
    return last;
}

static int count_characters(const char *text) {
    int count = 0;
    for (; *text; text += text_first_character(text)) {
        count++;
    }
    return count;
}

bool names_alike(const char *one, const char *other) {
    char *first = folded(one);
    char *second = folded(other);
    const Word a = word_of(first ? first : one);
    const Word b = word_of(second ? second : other);
    const bool alike = a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
    free(first);
    free(second);
    return alike;
}

bool name_read(const char *typed, Name *name, Error *error) {
    if (!text_is_safe(typed)) {
        return error_set(error, "A name must be UTF-8 text, with no control characters.");
    }
    if (names_alike(typed, "")) {
        return error_set(error, "A name cannot be empty.");
    }
    char *composed = (char *)utf8proc_NFC((const uint8_t *)typed);
    const bool fits = composed && word_copy(word_of(composed), name->text, sizeof name->text) &&
                      count_characters(name->text) <= NAME_CHARACTERS_MAX;
    free(composed);
    return fits ||
           error_set(error, "That name is too long. It can have %d characters, in %d bytes.",
                     NAME_CHARACTERS_MAX, PLAYER_NAME_SIZE - 1);
}

void name_plain_letters(const Name *name, char *letters, size_t size) {
    char *decomposed = (char *)utf8proc_NFKD((const uint8_t *)name->text);
    size_t count = 0;
    for (const char *byte = decomposed; byte && *byte && count + 1 < size; byte++) {
        const char capital = (char)(*byte >= 'a' && *byte <= 'z' ? *byte - 'a' + 'A' : *byte);
        if ((capital >= 'A' && capital <= 'Z') || (capital >= '0' && capital <= '9')) {
            letters[count++] = capital;
        }
    }
    letters[count] = '\0';
    free(decomposed);
}

void text_capitalise(char *text) {
    int32_t small = 0;
    uint8_t capital[4];
    const utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strlen(text), &small);
    if (size > 0 && utf8proc_encode_char(utf8proc_toupper(small), capital) == size) {
        memcpy(text, capital, (size_t)size);
    }
}
