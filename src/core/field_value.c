#include "core/field_value.h"

#include "base/words.h"
#include "core/rules.h"

#include <stdio.h>
#include <string.h>

static const void *place_in(const Field *field, const void *values) {
    return (const char *)values + field->offset;
}

static FieldValueText pairs_text(const Pairs *pairs) {
    FieldValueText value = {""};
    for (int i = 0; i < pairs->count; i++) {
        const size_t length = strlen(value.text);
        snprintf(value.text + length, sizeof value.text - length, "%s%d+%d", i > 0 ? ", " : "",
                 pairs->items[i].good, pairs->items[i].bad);
    }
    return value;
}

FieldValueText field_value_text(const Field *field, const void *values) {
    if (field->kind == FIELD_PAIRS) {
        return pairs_text(place_in(field, values));
    }
    const int number = *(const int *)place_in(field, values);
    FieldValueText value;
    if (field->kind == FIELD_WHOLE) {
        snprintf(value.text, sizeof value.text, "%d", number);
    } else {
        snprintf(value.text, sizeof value.text, "%s",
                 field->kind == FIELD_CHOICE ? rules_field_words(field)[number]
                                             : decimal_text(number).text);
    }
    return value;
}

bool field_value_differs(const Field *field, const void *values, const void *others) {
    if (field->kind != FIELD_PAIRS) {
        return *(const int *)place_in(field, values) != *(const int *)place_in(field, others);
    }
    const Pairs *ours = place_in(field, values);
    const Pairs *theirs = place_in(field, others);
    return ours->count != theirs->count ||
           memcmp(ours->items, theirs->items, (size_t)ours->count * sizeof(Pair)) != 0;
}

void field_value_copy(const Field *field, const void *from, void *to) {
    memcpy(field_place(field, to), place_in(field, from),
           field->kind == FIELD_PAIRS ? sizeof(Pairs) : sizeof(int));
}
