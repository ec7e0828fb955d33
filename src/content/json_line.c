#include "content/json_line.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2) static void append(JsonLine *line, const char *format, ...) {
    const size_t room = sizeof line->text - line->length;
    va_list arguments;
    va_start(arguments, format);
    const size_t wanted = (size_t)vsnprintf(line->text + line->length, room, format, arguments);
    va_end(arguments);
    line->length += wanted < room ? wanted : room - 1;
}

static void begin_value(JsonLine *line, const char *key) {
    const char last = line->text[line->length - 1];
    if (last != '{' && last != '[') {
        append(line, ",");
    }
    if (key) {
        append(line, "\"%s\":", key);
    }
}

void json_begin(JsonLine *line) {
    line->length = 0;
    append(line, "{");
}

void json_string(JsonLine *line, const char *key, const char *value) {
    begin_value(line, key);
    append(line, "\"");
    while (*value) {
        const int size = utf8_character_size(value);
        if (size == 0) {
            append(line, "\\ufffd");
        } else if (*value == '"' || *value == '\\') {
            append(line, "\\%c", *value);
        } else if ((unsigned char)*value < ' ') {
            append(line, "\\u%04x", (unsigned)*value);
        } else {
            append(line, "%.*s", size, value);
        }
        value += int_max(size, 1);
    }
    append(line, "\"");
}

void json_integer(JsonLine *line, const char *key, int64_t value) {
    begin_value(line, key);
    append(line, "%" PRId64, value);
}

void json_unsigned(JsonLine *line, const char *key, uint64_t value) {
    begin_value(line, key);
    append(line, "%" PRIu64, value);
}

void json_decimal(JsonLine *line, const char *key, int64_t thousandths) {
    const uint64_t size = thousandths < 0 ? 0 - (uint64_t)thousandths : (uint64_t)thousandths;
    begin_value(line, key);
    append(line, "%s%" PRIu64 ".%03d", thousandths < 0 ? "-" : "", size / 1000, (int)(size % 1000));
}

void json_multiplier(JsonLine *line, const char *key, Multiplier value) {
    begin_value(line, key);
    append(line, "%" PRId64 ".%03d", value.whole, value.milli);
}

void json_bool(JsonLine *line, const char *key, bool value) {
    begin_value(line, key);
    append(line, "%s", value ? "true" : "false");
}

void json_begin_array(JsonLine *line, const char *key) {
    begin_value(line, key);
    append(line, "[");
}

void json_end_array(JsonLine *line) {
    append(line, "]");
}

const char *json_end(JsonLine *line) {
    append(line, "}\n");
    return line->text;
}
