// Builds one line of JSON Lines with json-c: an object whose values may be flat arrays or objects.
// Every line that is begun must be ended. Keys are borrowed until then.
#pragma once

#include "core/points.h"

enum { JSON_LINE_SIZE = 8192 }; // far more than any line of ours; the rest would be cut off

typedef struct {
    struct json_object *object;
    struct json_object *open; // that, or an array or object in it
    char text[JSON_LINE_SIZE];
} JsonLine;

void json_begin(JsonLine *line);

// Any bytes are safe: they go through safe_text_copy. Inside an array the key is NULL.
void json_string(JsonLine *line, const char *key, const char *value);

void json_integer(JsonLine *line, const char *key, int64_t value);
void json_unsigned(JsonLine *line, const char *key, uint64_t value);
void json_decimal(JsonLine *line, const char *key, int64_t thousandths);
void json_multiplier(JsonLine *line, const char *key, Multiplier value);
void json_boolean(JsonLine *line, const char *key, bool value);
void json_begin_array(JsonLine *line, const char *key);
void json_begin_object(JsonLine *line, const char *key);
void json_close(JsonLine *line); // either of those

// The finished line, with its newline.
const char *json_end(JsonLine *line);
