#include "ini.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define SPACES " \t\n\v\f\r"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { LINE_SIZE = 200, SECTION_SIZE = 50 };

static char *trim(char *text) {
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return text;
}

// Ends the text at its comment, or at one of the marks. Returns what follows a mark, or NULL.
static char *cut(char *text, const char *marks) {
    for (char *at = text; *at; at++) {
        const bool marked = strchr(marks, *at) != NULL;
        if (marked || (*at == ';' && at > text && strchr(SPACES, at[-1]))) {
            *at = '\0';
            return marked ? at + 1 : NULL;
        }
    }
    return NULL;
}

static bool take_line(char *line, char *section, ini_handler handler, void *user) {
    if (line[0] == '\0' || line[0] == ';' || line[0] == '#') {
        return true;
    }
    if (line[0] == '[') {
        return cut(line + 1, "]") && snprintf(section, SECTION_SIZE, "%s", line + 1) >= 0;
    }
    char *value = cut(line, "=:");
    if (!value) {
        return false;
    }
    cut(value, "");
    return handler(user, section, trim(line), trim(value)) != 0;
}

int ini_parse_stream(ini_reader reader, void *stream, ini_handler handler, void *user) {
    char line[LINE_SIZE];
    char section[SECTION_SIZE] = "";
    int first_bad = 0;
    for (int number = 1; reader(line, sizeof line, stream); number++) {
        const size_t mark = strlen(BYTE_ORDER_MARK);
        char *start = number == 1 && strncmp(line, BYTE_ORDER_MARK, mark) == 0 ? line + mark : line;
        if (!take_line(trim(start), section, handler, user) && first_bad == 0) {
            first_bad = number;
        }
    }
    return first_bad;
}
