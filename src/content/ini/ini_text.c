#include "content/ini_text.h"

#include "base/utf8.h"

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
    Word whole;   // the line as it is in the file
    Word typed;   // the line without its comment
    Word quoted;  // its value without the quotes; the start is NULL if it has none
    bool awaited; // inih has the line, and has not yet made an entry of it
    const IniSurveyor *surveyor;
    const bool *stop;
} Reading;

enum { LINE_SIZE = INI_LINE_BYTES_MAX + 1 };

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

static bool take_line(Word line, char *buffer, size_t size, Error *error) {
    if (line.length > INI_LINE_BYTES_MAX || !word_copy(line, buffer, size)) {
        return error_set(error, "the line is longer than %d bytes", INI_LINE_BYTES_MAX);
    }
    if (!utf8_is_valid(buffer)) {
        return error_set(error, "the line is not UTF-8: save the file as UTF-8");
    }
    if (buffer[0] == '[') {
        const char *close = strchr(buffer, ']');
        return (close && close[1] == '\0') ||
               error_set(error, "a section is written [name], alone on its line: '%s'", buffer);
    }
    const bool indented = buffer[0] == '\f' || buffer[0] == '\v'; // as inih sees it
    return buffer[0] == '\0' || (!indented && strpbrk(buffer + 1, "=:")) ||
           error_set(error, "expected 'key = value' but found '%s'", buffer);
}

static bool looks_like_heading(Word line) {
    return line.length > 0 && (line.start[0] == '[' || (line.start[line.length - 1] == ']' &&
                                                        !memchr(line.start, '=', line.length) &&
                                                        !memchr(line.start, ':', line.length)));
}

// For a mistyped heading the buffer is empty, and gets what was meant if that is a known section.
static void take_heading(const Reading *reading, char *buffer, size_t size) {
    Word rest = reading->typed;
    Word name = {"", 0};
    if (memchr(rest.start, '[', rest.length)) {
        word_split(&rest, "[", &name);
    }
    word_split(&rest, buffer[0] == '\0' ? "];#" : "]", &name);
    if (reading->surveyor->heading(reading->surveyor->context, name, reading->typed)) {
        snprintf(buffer, size, "[%.*s]", (int)name.length, name.start);
    }
}

static void report(const Reading *reading, const Error *cause) {
    reading->surveyor->fault(reading->surveyor->context, reading->line, cause);
}

static char *next_line(char *buffer, int size, void *stream) {
    Reading *reading = stream;
    if (reading->awaited) {
        report(reading, &(Error){"expected 'key = value'"});
    }
    if (*reading->stop || reading->rest[0] == '\0') {
        return NULL;
    }
    const Word whole = {reading->rest, strcspn(reading->rest, "\r\n")};
    reading->whole = whole;
    reading->rest += whole.length;
    reading->rest += reading->rest[0] == '\r';
    reading->rest += reading->rest[0] == '\n';
    reading->line++;

    reading->quoted = quoted_value(word_trimmed(whole));
    reading->typed = without_comment(word_trimmed(whole), reading->quoted);
    Error cause;
    if (!take_line(reading->typed, buffer, (size_t)size, &cause)) {
        report(reading, &cause);
        buffer[0] = '\0';
    }
    if (reading->surveyor->heading && looks_like_heading(reading->typed)) {
        take_heading(reading, buffer, (size_t)size);
    }
    reading->awaited = buffer[0] != '\0' && buffer[0] != '[';
    return buffer;
}

static Word typed_value(const Reading *reading) {
    Word value = reading->typed;
    word_split(&value, "=:", &(Word){0});
    return reading->quoted.start ? reading->quoted : value;
}

// As in "Club #1", but not "Club # one" or "Club ## one".
static bool is_number_sign(Word line, size_t at) {
    const size_t end = at + strspn(line.start + at, "#");
    const Word after = {line.start + end, line.length - end};
    return end > at && word_trimmed(after).start == after.start;
}

static Word text_value(const Reading *reading) {
    if (reading->quoted.start) {
        return reading->quoted;
    }
    const Word line = reading->whole;
    const size_t start = strcspn(line.start, "=:") + 1;
    size_t end = start;
    while (end < line.length && (!starts_comment(line, end) || is_number_sign(line, end))) {
        end++;
    }
    return word_trimmed((Word){line.start + start, end - start});
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
    Reading *reading = user;
    char clean_section[LINE_SIZE];
    char clean_key[LINE_SIZE];
    char clean_value[LINE_SIZE];
    word_copy_lower(word_of(section), clean_section, LINE_SIZE);
    word_copy_lower(word_of(key), clean_key, LINE_SIZE);
    word_copy(reading->quoted.start ? reading->quoted : word_of(value), clean_value, LINE_SIZE);
    char
        text[4 * LINE_SIZE]; // it may run past a line's limit, and is cut only where none would fit
    word_copy(text_value(reading), text, sizeof text);
    const IniEntry entry = {reading->line, clean_section,  clean_key,           clean_value,
                            text,          reading->typed, typed_value(reading)};
    Error cause;
    reading->awaited = false;
    if (!reading->surveyor->entry(reading->surveyor->context, &entry, &cause)) {
        report(reading, &cause);
    }
    return true;
}

static void survey_until(const char *text, const IniSurveyor *surveyor, const bool *stop) {
    Reading reading = {.rest = text, .surveyor = surveyor, .stop = stop};
    if (ini_parse_stream(next_line, &reading, take_entry, &reading) < 0) {
        report(&reading, &(Error){"out of memory"});
    }
}

void ini_text_survey(const char *text, const IniSurveyor *surveyor) {
    survey_until(text, surveyor, &(bool){false});
}

// A survey that ends at its first fault.
typedef struct {
    IniVisitor visit;
    void *context;
    bool failed;
    int line;
    Error *error;
} Scan;

static bool scan_entry(void *context, const IniEntry *entry, Error *error) {
    const Scan *scan = context;
    return scan->visit(scan->context, entry, error);
}

static void scan_fault(void *context, int line, const Error *cause) {
    Scan *scan = context;
    scan->failed = true;
    scan->line = line;
    error_set(scan->error, "%s", cause->text);
}

bool ini_text_scan(Document document, IniVisitor visit, void *context, int *line, Error *error) {
    *line = 0;
    if (document.size > INI_BYTES_MAX) {
        return error_set(error, "the file is larger than %d bytes", INI_BYTES_MAX);
    }
    char *text = utf8_decode(document, error);
    if (!text) {
        return false;
    }
    Scan scan = {.visit = visit, .context = context, .error = error};
    survey_until(text, &(IniSurveyor){&scan, scan_entry, .fault = scan_fault}, &scan.failed);
    free(text);
    *line = scan.line;
    return !scan.failed;
}

bool ini_text_read(Document document, IniVisitor visit, void *context, Error *error) {
    int line = 0;
    return ini_text_scan(document, visit, context, &line, error) ||
           error_locate(error, document.name, line);
}

bool ini_entry_copy(const IniEntry *entry, char *out, size_t size, Error *error) {
    if (!utf8_is_valid(entry->text)) {
        return error_set(error, "%s is not UTF-8: save the file as UTF-8", entry->key);
    }
    return (entry->text[0] != '\0' && word_copy(word_of(entry->text), out, size)) ||
           error_set(error, "%s needs 1 to %zu bytes of text", entry->key, size - 1);
}

static int edit_distance(const char *typed, const char *known) {
    int row[INI_LINE_BYTES_MAX + 1] = {0};
    const int length = int_min((int)strlen(typed), INI_LINE_BYTES_MAX);
    for (int i = 0; i <= length; i++) {
        row[i] = i;
    }
    for (; *known; known++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            const int replaced = diagonal + (typed[i - 1] != *known);
            diagonal = row[i];
            row[i] = int_min(replaced, int_min(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

int ini_entry_distance(const IniEntry *entry, const char *section, const char *key) {
    const int between_sections = section ? edit_distance(entry->section, section) : 0;
    return 2 * edit_distance(entry->key, key) + int_min(between_sections, 3);
}
