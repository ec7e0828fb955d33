#include "formats/ini_text.h"

#include "formats/words.h"
#include "utf8.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// inih splits sections, keys and values. It cannot say why a line is bad, takes an indented line
// for more of the one above and a long line for two, and knows nothing of quotes, so it is fed only
// lines cleaned here.
typedef struct {
    const char *rest;
    int line;
    Word quoted; // the line's value without its quotes; the start is NULL if it has none
    bool failed;
    IniVisitor visit;
    void *context;
    Problem *problem;
} Reading;

enum { LINE_SIZE = INI_LINE_BYTES_MOST + 1 };

bool problem_locate(Problem *problem, const char *name, int line) {
    const Problem cause = *problem;
    return line > 0 ? problem_set(problem, "%s:%d: %s", name, line, cause.text)
                    : problem_set(problem, "%s: %s", name, cause.text);
}

static bool starts_comment(Word line, size_t at) {
    if (line.start[at] != ';' && line.start[at] != '#') {
        return false;
    }
    const Word before = {line.start, at};
    return at == 0 || line.start[0] == '[' || word_trimmed(before).length < at;
}

// The value of a `key = "value"` line, if nothing but a comment follows the closing quote.
static Word quoted_value(Word line) {
    Word value = line;
    Word key;
    if (!word_split(&value, "=:", &key) || memchr(key.start, ';', key.length) ||
        memchr(key.start, '#', key.length) || value.length < 2 ||
        (value.start[0] != '"' && value.start[0] != '\'')) {
        return (Word){0};
    }
    for (size_t i = 1; i < value.length; i++) {
        if (value.start[i] == value.start[0]) {
            const Word after = word_trimmed((Word){value.start + i + 1, value.length - i - 1});
            if (after.length == 0 || after.start[0] == ';' || after.start[0] == '#') {
                return (Word){value.start + 1, i - 1};
            }
        }
    }
    return (Word){0};
}

static Word without_comment(Word line, Word quoted) {
    if (quoted.start) {
        return (Word){line.start, (size_t)(quoted.start - line.start) + quoted.length + 1};
    }
    size_t length = 0;
    while (length < line.length && !starts_comment(line, length)) {
        length++;
    }
    return word_trimmed((Word){line.start, length});
}

static bool check_shape(const char *line, Problem *problem) {
    if (!utf8_is_valid(line)) {
        return problem_set(problem, "the line is not UTF-8: save the file as UTF-8");
    }
    if (line[0] == '[') {
        const char *close = strchr(line, ']');
        return (close && close[1] == '\0') ||
               problem_set(problem, "a section is written [name], alone on its line: '%s'", line);
    }
    return line[0] == '\0' || strpbrk(line + 1, "=:") ||
           problem_set(problem, "expected 'key = value' but found '%s'", line);
}

static char *next_line(char *buffer, int size, void *stream) {
    Reading *reading = stream;
    if (reading->failed || reading->rest[0] == '\0') {
        return NULL;
    }
    const Word whole = {reading->rest, strcspn(reading->rest, "\r\n")};
    reading->rest += whole.length;
    reading->rest += reading->rest[0] == '\r';
    reading->rest += reading->rest[0] == '\n';
    reading->line++;

    reading->quoted = quoted_value(word_trimmed(whole));
    const Word line = without_comment(word_trimmed(whole), reading->quoted);
    if (line.length > INI_LINE_BYTES_MOST || !word_copy(line, buffer, (size_t)size)) {
        problem_set(reading->problem, "the line is longer than %d bytes", INI_LINE_BYTES_MOST);
        reading->failed = true;
    } else {
        reading->failed = !check_shape(buffer, reading->problem);
    }
    return reading->failed ? NULL : buffer;
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
    Reading *reading = user;
    char clean_section[LINE_SIZE];
    char clean_key[LINE_SIZE];
    char clean_value[LINE_SIZE];
    word_copy_lower(word_of(section), clean_section, LINE_SIZE);
    word_copy_lower(word_of(key), clean_key, LINE_SIZE);
    word_copy(reading->quoted.start ? reading->quoted : word_of(value), clean_value, LINE_SIZE);
    const IniEntry entry = {reading->line, clean_section, clean_key, clean_value};
    reading->failed = !reading->visit(reading->context, &entry, reading->problem);
    return !reading->failed;
}

bool ini_text_scan(Document document, IniVisitor visit, void *context, int *line,
                   Problem *problem) {
    *line = 0;
    if (document.size > INI_BYTES_MOST) {
        return problem_set(problem, "the file is larger than %d bytes", INI_BYTES_MOST);
    }
    char *text = utf8_decode(document, problem);
    if (!text) {
        return false;
    }
    Reading reading = {.rest = text, .visit = visit, .context = context, .problem = problem};
    const int bad_line = ini_parse_stream(next_line, &reading, take_entry, &reading);
    free(text);
    *line = reading.failed ? reading.line : bad_line;
    return !reading.failed && (bad_line == 0 || problem_set(problem, "expected 'key = value'"));
}

bool ini_text_read(Document document, IniVisitor visit, void *context, Problem *problem) {
    int line = 0;
    return ini_text_scan(document, visit, context, &line, problem) ||
           problem_locate(problem, document.name, line);
}

bool ini_entry_copy(const IniEntry *entry, char *out, size_t size, Problem *problem) {
    return (entry->value[0] != '\0' && word_copy(word_of(entry->value), out, size)) ||
           problem_set(problem, "%s needs 1 to %zu bytes of text", entry->key, size - 1);
}
