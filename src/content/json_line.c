#include "content/json_line.h"

#include "base/safe_text.h"

#include <inttypes.h>
#include <json-c/json_object.h>
#include <stdio.h>
#include <stdlib.h>

// Without these few bytes of memory nothing else could go on either.
static json_object *made(json_object *value) {
    if (!value) {
        abort();
    }
    return value;
}

static void add(JsonLine *line, const char *key, json_object *value) {
    if (json_object_is_type(line->open, json_type_array)) {
        json_object_array_add(line->open, made(value));
    } else {
        json_object_object_add_ex(line->open, key, made(value), JSON_C_OBJECT_KEY_IS_CONSTANT);
    }
}

// A double would lose digits, so json-c is given them as they are to be written.
static void add_decimal(JsonLine *line, const char *key, const char *sign, uint64_t whole,
                        int thousandths) {
    char digits[32];
    snprintf(digits, sizeof digits, "%s%" PRIu64 ".%03d", sign, whole, thousandths);
    add(line, key, json_object_new_double_s(0, digits));
}

void json_begin(JsonLine *line) {
    line->open = line->object = made(json_object_new_object());
}

void json_string(JsonLine *line, const char *key, const char *value) {
    safe_text_copy(value, line->text, sizeof line->text);
    add(line, key, json_object_new_string(line->text));
}

void json_integer(JsonLine *line, const char *key, int64_t value) {
    add(line, key, json_object_new_int64(value));
}

void json_unsigned(JsonLine *line, const char *key, uint64_t value) {
    add(line, key, json_object_new_uint64(value));
}

void json_decimal(JsonLine *line, const char *key, int64_t thousandths) {
    add_decimal(line, key, thousandths < 0 ? "-" : "", (uint64_t)imaxabs(thousandths / 1000),
                abs((int)(thousandths % 1000)));
}

void json_multiplier(JsonLine *line, const char *key, Multiplier value) {
    add_decimal(line, key, "", (uint64_t)value.whole, value.milli);
}

void json_boolean(JsonLine *line, const char *key, bool value) {
    add(line, key, json_object_new_boolean(value));
}

static void open_inner(JsonLine *line, const char *key, json_object *inner) {
    add(line, key, inner);
    line->open = inner;
}

void json_begin_array(JsonLine *line, const char *key) {
    open_inner(line, key, json_object_new_array());
}

void json_begin_object(JsonLine *line, const char *key) {
    open_inner(line, key, json_object_new_object());
}

void json_close(JsonLine *line) {
    line->open = line->object;
}

const char *json_end(JsonLine *line) {
    const int style = JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE;
    snprintf(line->text, sizeof line->text, "%s\n",
             json_object_to_json_string_ext(line->object, style));
    json_object_put(line->object);
    return line->text;
}
