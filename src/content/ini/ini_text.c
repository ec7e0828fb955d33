#include "content/ini_text.h"

#include <stdlib.h>
#include <string.h>

static bool starts_comment(Word line, size_t at) {
    if (line.start[at] != ';' && line.start[at] != '#') {
        return false;
    }
    const Word before = {line.start, at};
    return at == 0 || line.start[0] == '[' || word_trimmed(before).length < at;
}

// As in "Club #1", but not "Club # one" or "Club ## one".
static bool is_number_sign(Word line, size_t at) {
    const size_t end = at + strspn(line.start + at, "#");
    const Word after = {line.start + end, line.length - end};
    return end > at && word_trimmed(after).start == after.start;
}

static Word without_comment(Word line, bool is_text) {
    size_t end = 0;
    while (end < line.length &&
           (!starts_comment(line, end) || (is_text && is_number_sign(line, end)))) {
        end++;
    }
    return word_trimmed((Word){line.start, end});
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

static bool read_heading(IniEntry *entry, Error *error) {
    const Word typed = entry->typed_line;
    if (memchr(typed.start, ']', typed.length) != typed.start + typed.length - 1) {
        return error_set(error, "a section is written [name], alone on its line: '%.*s'",
                         (int)typed.length, typed.start);
    }
    entry->section_line = entry->line;
    return word_copy_lower(word_trimmed((Word){typed.start + 1, typed.length - 2}), entry->section,
                           sizeof entry->section);
}

static bool read_pair(IniEntry *entry, Word line, Word quoted, Error *error) {
    const Word typed = entry->typed_line;
    const size_t key_length = strcspn(typed.start, "=:\r\n");
    if (key_length == 0 || key_length >= typed.length) {
        return error_set(error, "expected 'key = value' but found '%.*s'", (int)typed.length,
                         typed.start);
    }
    Word key;
    Word value = typed;
    Word text = without_comment(line, true);
    word_split(&value, "=:", &key);
    word_split(&text, "=:", &key);
    entry->typed_value = quoted.start ? quoted : value;
    word_copy_lower(key, entry->key, sizeof entry->key);
    word_copy(entry->typed_value, entry->value, sizeof entry->value);
    word_copy(quoted.start ? quoted : text, entry->text, sizeof entry->text);
    return true;
}

bool ini_entry_read(IniEntry *entry, Word whole, Error *error) {
    const Word line = word_trimmed(whole);
    const Word quoted = quoted_value(line);
    entry->line++;
    entry->key[0] = '\0';
    entry->typed_line =
        quoted.start ? (Word){line.start, (size_t)(quoted.start - line.start) + quoted.length + 1}
                     : without_comment(line, false);
    if (entry->typed_line.length > INI_LINE_BYTES_MAX) {
        return error_set(error, "the line is longer than %d bytes", INI_LINE_BYTES_MAX);
    }
    if (entry->typed_line.length == 0) {
        return true;
    }
    return line.start[0] == '[' ? read_heading(entry, error)
                                : read_pair(entry, line, quoted, error);
}

char *ini_text_decode(Document document, Error *error) {
    if (document.size > INI_BYTES_MAX) {
        error_set(error, "the file is larger than %d bytes", INI_BYTES_MAX);
        return NULL;
    }
    return document_text(document, error);
}

bool ini_text_scan(Document document, IniVisitor visit, void *context, int *line, Error *error) {
    char *text = ini_text_decode(document, error);
    const char *rest = text;
    IniEntry entry = {0};
    bool good = text != NULL;
    for (Word whole; good && word_next_line(&rest, &whole);) {
        good = ini_entry_read(&entry, whole, error) &&
               ((entry.key[0] == '\0' && entry.line != entry.section_line) ||
                visit(context, &entry, error));
    }
    free(text);
    *line = entry.line;
    return good;
}

typedef struct {
    IniVisitor visit;
    void *context;
} KeyVisitor;

static bool visit_keys(void *context, const IniEntry *entry, Error *error) {
    const KeyVisitor *visitor = context;
    return entry->key[0] == '\0' || visitor->visit(visitor->context, entry, error);
}

bool ini_text_read(Document document, IniVisitor visit, void *context, Error *error) {
    int line = 0;
    return ini_text_scan(document, visit_keys, &(KeyVisitor){visit, context}, &line, error) ||
           error_locate(error, document.name, line);
}

bool ini_entry_copy(const IniEntry *entry, char *out, size_t size, Error *error) {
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

// A quote inside the text passes for its end if what follows looks like a comment.
static bool can_enclose(char quote, const char *text) {
    for (const char *at = strchr(text, quote); at; at = strchr(at + 1, quote)) {
        const Word after = word_of(at + 1);
        if (after.length > 0 && strchr(";#", after.start[0])) {
            return false;
        }
    }
    return true;
}

static const char *quote_for(const char *text) {
    if (!strpbrk(text, ";#") && text[0] != '"' && text[0] != '\'') {
        return "";
    }
    if (can_enclose('"', text)) {
        return "\"";
    }
    return can_enclose('\'', text) ? "'" : "";
}

IniLine ini_text_line(const char *key, const char *text) {
    IniLine line = {""};
    if (text[0] != '\0') {
        snprintf(line.text, sizeof line.text, "%s = %s%s%s\n", key, quote_for(text), text,
                 quote_for(text));
    }
    return line;
}
