#include "goal_lines.h"

#include "base/bytes.h"
#include "core/field_value.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    GoalFigures figures[DIFFICULTY_COUNT];
    FieldReader reader;
} Written;

static bool visit(void *reader, const IniEntry *entry, Error *error) {
    return field_table_find(night_goal_fields(), entry) < 0 ||
           field_reader_visit(reader, entry, error);
}

static bool read_written(const File *file, Written *written, Error *error) {
    *written = (Written){.reader = {.table = night_goal_fields(), .values = written->figures}};
    return ini_text_read(file_document(file), visit, &written->reader, error);
}

// NULL if the line holds no goal, or the right one. A condition that needs no figure has a 0, and
// whatever the file says for it is never used.
static const Field *stale_field_on(int line, const Written *written, const GoalFigures *figures) {
    static const GoalFigures none[DIFFICULTY_COUNT];
    const FieldTable table = night_goal_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (written->reader.lines[i] == line && field_value_differs(field, figures, none) &&
            field_value_differs(field, figures, written->figures)) {
            return field;
        }
    }
    return NULL;
}

bool goal_lines_compare(const File *file, const GoalFigures *figures, int *stale, Error *error) {
    Written written;
    if (!read_written(file, &written, error)) {
        return false;
    }
    *stale = 0;
    for (int i = 0; i < written.reader.table.count; i++) {
        const int line = written.reader.lines[i];
        const Field *field = line > 0 ? stale_field_on(line, &written, figures) : NULL;
        if (field) {
            printf("%s:%d: %s in [%s] is %s, and the bots give %s\n", file->path.text, line,
                   field->key, field->section, field_value_text(field, written.figures).text,
                   field_value_text(field, figures).text);
            (*stale)++;
        }
    }
    return true;
}

// With its ending, whichever kind that is.
static size_t line_length(const char *text) {
    size_t length = strcspn(text, "\r\n");
    length += text[length] == '\r';
    return length + (text[length] == '\n');
}

static void put_string(Bytes *out, const char *text) {
    bytes_put(out, text, strlen(text));
}

static void write_lines(const char *text, const Written *written, const GoalFigures *figures,
                        Bytes *out) {
    for (int line = 1; *text; line++) {
        const char *end = text + line_length(text);
        const Field *field = stale_field_on(line, written, figures);
        if (field) {
            const size_t key_length = strcspn(text, "0123456789");
            bytes_put(out, text, key_length);
            put_string(out, field_value_text(field, figures).text);
            text += key_length + strspn(text + key_length, "0123456789.,");
        }
        bytes_put(out, text, (size_t)(end - text));
        text = end;
    }
}

bool goal_lines_rewrite(const File *file, const GoalFigures *figures, Error *error) {
    Written written;
    if (!read_written(file, &written, error)) {
        return false;
    }
    if (memchr(file->bytes, '\0', file->size)) {
        return error_set(error, "%s: save the file as UTF-8 first", file->path.text);
    }
    Bytes before = {0};
    Bytes after = {0};
    bytes_put(&before, file->bytes, file->size);
    bytes_put(&before, "", 1);
    if (!before.failed) {
        write_lines((const char *)before.data, &written, figures, &after);
    }
    const bool replaced = before.failed || after.failed
                              ? error_set(error, "out of memory")
                              : file_replace(file->path.text, after.data, after.size, error);
    bytes_free(&before);
    bytes_free(&after);
    return replaced;
}
