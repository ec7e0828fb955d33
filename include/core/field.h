// A table of Fields describes a struct of numbers that is filled from a text file: each key is
// declared once, with its name, its range and its default. Readers and writers walk the table.
#pragma once

#include "base/common.h"

enum { FIELDS_MAX = 128 }; // in one table

enum { PAIRS_MAX = 32, THOUSAND = 1000 };

typedef struct {
    int good; // on the VIP side
    int bad;  // on the NOT ALLOWED side
} Pair;

typedef struct {
    int count;
    Pair items[PAIRS_MAX];
} Pairs;

typedef enum {
    FIELD_WHOLE,   // an int
    FIELD_DECIMAL, // an int that counts thousandths: "0.25" is 250
    FIELD_PAIRS,   // Pairs, written "2+1, 2+2"; the range bounds each number
    FIELD_CHOICE,  // an int that counts from 0 along the words of rules_field_words
} FieldKind;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order of a table's columns
typedef struct {
    const char *section;
    const char *key;
    FieldKind kind;
    size_t offset;
    int least;
    int most;
    int neutral; // in force when nothing sets the key; never changes between releases
} Field;

typedef struct {
    const Field *fields;
    int count;
} FieldTable;

static inline void *field_place(const Field *field, void *values) {
    return (char *)values + field->offset;
}

// Neutral Pairs hold the one pair (neutral, 0).
static inline void fields_set_neutral(FieldTable table, void *values) {
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (field->kind == FIELD_PAIRS) {
            *(Pairs *)field_place(field, values) = (Pairs){1, {{field->neutral, 0}}};
        } else {
            *(int *)field_place(field, values) = field->neutral;
        }
    }
}
