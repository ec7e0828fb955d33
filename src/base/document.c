#include "base/document.h"

#include "base/words.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    Word mark;
} Encoding;

static Encoding encoding_of(Document document) {
    // UTF-32LE's mark begins with UTF-16LE's.
    static const Encoding marked[] = {
        {"UTF-8", {"\xef\xbb\xbf", 3}},    {"UTF-32LE", {"\xff\xfe\0\0", 4}},
        {"UTF-32BE", {"\0\0\xfe\xff", 4}}, {"UTF-16LE", {"\xff\xfe", 2}},
        {"UTF-16BE", {"\xfe\xff", 2}},
    };
    for (int i = 0; i < COUNT_OF(marked); i++) {
        const Word mark = marked[i].mark;
        if (document.size >= mark.length && memcmp(document.bytes, mark.start, mark.length) == 0) {
            return marked[i];
        }
    }
    return (Encoding){"UTF-8", {"", 0}};
}

typedef struct {
    char *bytes; // followed by a zero byte; NULL if the system has no memory or no converter
    size_t size;
    bool whole; // or else it ends where the input is malformed
} Converted;

// The result starts with the mark of `to`.
static Converted convert(Word input, const char *from, Encoding to, Error *error) {
    enum { GROWTH_MAX = 4 }; // from ASCII to UTF-32
    size_t room = GROWTH_MAX * input.length;
    iconv_t converter = iconv_open(to.name, from);
    const bool opened = (intptr_t)converter != -1;
    Converted result = {.bytes = opened ? calloc(to.mark.length + room + 1, 1) : NULL};
    if (result.bytes) {
        char *in = (char *)input.start;
        char *out = (char *)memcpy(result.bytes, to.mark.start, to.mark.length) + to.mark.length;
        result.whole = iconv(converter, &in, &input.length, &out, &room) != (size_t)-1;
        result.size = (size_t)(out - result.bytes);
    }
    if (!result.whole) {
        error_set(error, "cannot convert %s to %s: %s", from, to.name, strerror(errno));
    }
    if (opened) {
        iconv_close(converter);
    }
    return result;
}

// The number of the line on which the text ends.
static int last_line(const char *text) {
    int line = 1;
    for (; *text; text++) {
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    }
    return line;
}

char *document_text(Document document, Error *error) {
    const Encoding encoding = encoding_of(document);
    const Word body = {document.bytes + encoding.mark.length, document.size - encoding.mark.length};
    const Converted text = convert(body, encoding.name, (Encoding){"UTF-8", {"", 0}}, error);
    if (!text.bytes || (text.whole && strlen(text.bytes) == text.size)) {
        return text.bytes;
    }
    if (encoding.mark.length == 0 && memchr(body.start, '\0', body.length)) {
        error_set(error, "this is not a text file, or is UTF-16 with no byte-order mark: "
                         "save it as UTF-8");
    } else {
        error_set(error, "line %d is not %s text: save the file as UTF-8", last_line(text.bytes),
                  encoding.name);
    }
    free(text.bytes);
    return NULL;
}

char *document_encode_like(Document model, const char *text, size_t *size, Error *error) {
    const Converted file = convert((Word){text, strlen(text)}, "UTF-8", encoding_of(model), error);
    *size = file.size;
    if (!file.whole) {
        free(file.bytes);
        return NULL;
    }
    return file.bytes;
}
