#include "base/safe_text.h"

#include "base/utf8.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static const char ellipsis[] = "...";

// What to show for the character at the start of `text`, which is `taken` bytes long.
static Word shown_for(const char *text, size_t *taken) {
    const int size = utf8_character_size(text);
    *taken = (size_t)int_max(size, 1);
    if (size == 0) {
        return (Word){"?", 1};
    }
    char alone[5];
    word_copy((Word){text, *taken}, alone, sizeof alone);
    return utf8_is_printable(alone) ? (Word){text, *taken} : (Word){" ", 1};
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

bool document_is_text(Document document) {
    char *text = utf8_decode(document, &(Error){0});
    if (!text) {
        return false;
    }
    size_t length = 0;
    size_t controls = 0;
    for (; text[length]; length++) {
        controls += (unsigned char)text[length] < ' ' && !strchr("\t\r\n", text[length]);
    }
    free(text);
    return controls <= length / 16; // noise has about one in nine
}
