// The rules and the attributes that a replay carries.
#include "core/field_value.h"
#include "parts.h"

#include <string.h>

enum { NAME_SIZE = 48, NUMBERS_MAX = 2 * PAIRS_MAX };

// A key's value, whatever its kind: one number, or two for each pair.
typedef struct {
    int count;
    int items[NUMBERS_MAX];
} Numbers;

static Numbers numbers_of(const Field *field, const void *values) {
    const void *place = (const char *)values + field->offset;
    if (field->kind != FIELD_PAIRS) {
        return (Numbers){1, {*(const int *)place}};
    }
    const Pairs *pairs = place;
    Numbers numbers = {0};
    for (int i = 0; i < pairs->count; i++) {
        numbers.items[numbers.count++] = pairs->items[i].good;
        numbers.items[numbers.count++] = pairs->items[i].bad;
    }
    return numbers;
}

static void set_numbers(const Field *field, const Numbers *numbers, void *values) {
    if (field->kind != FIELD_PAIRS) {
        *(int *)field_place(field, values) = numbers->items[0];
        return;
    }
    Pairs *pairs = field_place(field, values);
    *pairs = (Pairs){0};
    for (int i = 0; i < numbers->count; i += 2) {
        pairs->items[pairs->count++] = (Pair){numbers->items[i], numbers->items[i + 1]};
    }
}

static const char *section_of(const Field *field) {
    return field->section ? field->section : "card";
}

static void put_key(Bytes *body, const Field *field, const void *values) {
    const Numbers numbers = numbers_of(field, values);
    bytes_put_text(body, section_of(field));
    bytes_put_text(body, field->key);
    bytes_put_number(body, (uint64_t)numbers.count);
    for (int i = 0; i < numbers.count; i++) {
        bytes_put_number(body, (uint32_t)numbers.items[i]);
    }
}

void replay_fields_put(Bytes *body, FieldTable table, const void *values, const void *before) {
    uint64_t count = 0;
    for (int i = 0; i < table.count; i++) {
        count += field_value_differs(&table.fields[i], values, before);
    }
    bytes_put_number(body, count);
    for (int i = 0; i < table.count; i++) {
        if (field_value_differs(&table.fields[i], values, before)) {
            put_key(body, &table.fields[i], values);
        }
    }
}

static const Field *take_name(Cursor *body, FieldTable table, Error *error) {
    char section[NAME_SIZE];
    char key[NAME_SIZE];
    cursor_take_text(body, section, sizeof section);
    cursor_take_text(body, key, sizeof key);
    if (body->failed) {
        error_set(error, REPLAY_DAMAGED "its rules cannot be read");
        return NULL;
    }
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (strcmp(section_of(field), section) == 0 && strcmp(field->key, key) == 0) {
            return field;
        }
    }
    error_set(error, REPLAY_NEWER "this one has no rule '%s' in [%s]", key, section);
    return NULL;
}

static bool take_value(Cursor *body, const Field *field, void *values, Error *error) {
    const uint64_t count = cursor_take_number(body);
    bool fits = field->kind == FIELD_PAIRS ? count > 0 && count <= NUMBERS_MAX && count % 2 == 0
                                           : count == 1;
    Numbers numbers = {0};
    while (fits && numbers.count < (int)count) {
        const uint64_t bits = cursor_take_number(body);
        const int number = (int32_t)(uint32_t)bits;
        fits = bits <= UINT32_MAX && number >= field->least && number <= field->most;
        numbers.items[numbers.count++] = number;
    }
    if (!fits || body->failed) {
        return error_set(error,
                         "the replay is altered or from a newer release: "
                         "'%s' in [%s] is out of range",
                         field->key, section_of(field));
    }
    set_numbers(field, &numbers, values);
    return true;
}

bool replay_fields_take(Cursor *body, FieldTable table, void *values, Error *error) {
    bool given[FIELDS_MAX] = {false};
    for (uint64_t left = cursor_take_number(body); left > 0; left--) {
        const Field *field = take_name(body, table, error);
        if (!field || !take_value(body, field, values, error)) {
            return false;
        }
        const ptrdiff_t index = field - table.fields;
        if (given[index]) {
            return error_set(error, REPLAY_DAMAGED "'%s' in [%s] is given twice", field->key,
                             section_of(field));
        }
        given[index] = true;
    }
    return true;
}

bool replay_rules_take(Cursor *body, Rules *rules, const Rules *before, Error *error) {
    Error conflict;
    *rules = *before;
    return replay_fields_take(body, rules_all_fields(), rules, error) &&
           (!rules_find_conflict(rules, &conflict) ||
            error_set(error, REPLAY_DAMAGED "%s", conflict.text));
}

void replay_catalogue_put(Bytes *body, const Catalogue *catalogue) {
    bytes_put_number(body, (uint64_t)catalogue->count);
    for (int i = 0; i < catalogue->count; i++) {
        bytes_put_text(body, catalogue->attributes[i].id);
        bytes_put_text(body, catalogue->attributes[i].name);
    }
}

static bool take_attribute(Cursor *body, Catalogue *catalogue, Error *error) {
    char id[ATTRIBUTE_ID_SIZE];
    char name[ATTRIBUTE_NAME_SIZE];
    cursor_take_text(body, id, sizeof id);
    cursor_take_text(body, name, sizeof name);
    char *colon = strchr(id, ':');
    if (body->failed || !colon) {
        return error_set(error, REPLAY_DAMAGED "its attributes cannot be read");
    }
    *colon = '\0';
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (strcmp(id, slot_id(slot)) == 0) {
            Error cause;
            return catalogue_add(catalogue, slot, colon + 1, name, &cause) ||
                   error_set(error, REPLAY_DAMAGED "%s", cause.text);
        }
    }
    return error_set(error, REPLAY_NEWER "this one has no slot '%s'", id);
}

bool replay_catalogue_take(Cursor *body, Catalogue *catalogue, Error *error) {
    *catalogue = (Catalogue){0};
    for (uint64_t left = cursor_take_number(body); left > 0; left--) {
        if (!take_attribute(body, catalogue, error)) {
            return false;
        }
    }
    Error cause;
    return catalogue_check(catalogue, &cause) || error_set(error, REPLAY_DAMAGED "%s", cause.text);
}
