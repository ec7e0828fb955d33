#include "goal_lines.h"

#include "formats/field_value.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    GoalFigures figures[DIFFICULTY_COUNT];
    FieldReader reader;
} Written;

static bool visit(void *reader, const IniEntry *entry, Problem *problem) {
    return field_table_find(night_goal_fields(), entry) < 0 ||
           field_reader_visit(reader, entry, problem);
}

static bool read_written(const File *file, Written *written, Problem *problem) {
    *written = (Written){.reader = {.table = night_goal_fields(), .values = written->figures}};
    return ini_text_read(file_document(file), visit, &written->reader, problem);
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

bool goal_lines_compare(const File *file, const GoalFigures *figures, int *stale,
                        Problem *problem) {
    Written written;
    if (!read_written(file, &written, problem)) {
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

static void write_lines(const char *text, const Written *written, const GoalFigures *figures,
                        FILE *out) {
    for (int line = 1; *text; line++) {
        const char *end = text + line_length(text);
        const Field *field = stale_field_on(line, written, figures);
        if (field) {
            const size_t key_length = strcspn(text, "0123456789");
            fwrite(text, 1, key_length, out);
            fputs(field_value_text(field, figures).text, out);
            text += key_length + strspn(text + key_length, "0123456789.,");
        }
        fwrite(text, 1, (size_t)(end - text), out);
        text = end;
    }
}

// What file_replace leaves is private, and an asset is for everyone who could read it before.
static bool replace_keeping_mode(const char *path, const char *bytes, size_t size,
                                 Problem *problem) {
    struct stat before;
    if (stat(path, &before) != 0) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    return file_replace(path, bytes, size, problem) &&
           (chmod(path, before.st_mode) == 0 ||
            problem_set(problem, "%s: %s", path, strerror(errno)));
}

bool goal_lines_rewrite(const File *file, const GoalFigures *figures, Problem *problem) {
    Written written;
    if (!read_written(file, &written, problem)) {
        return false;
    }
    if (memchr(file->bytes, '\0', file->size)) {
        return problem_set(problem, "%s: save the file as UTF-8 first", file->path.text);
    }
    char *bytes = NULL;
    size_t size = 0;
    char *text = strndup(file->bytes, file->size);
    FILE *out = text ? open_memstream(&bytes, &size) : NULL;
    if (!out) {
        free(text);
        return problem_set(problem, "out of memory");
    }
    write_lines(text, &written, figures, out);
    free(text);
    const bool replaced = (fclose(out) == 0 || problem_set(problem, "out of memory")) &&
                          replace_keeping_mode(file->path.text, bytes, size, problem);
    free(bytes);
    return replaced;
}
