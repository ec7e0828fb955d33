// Writes, compares and copies the value of one Field, whatever its kind, so that code which walks a
// table need not ask. Each `values` is the struct that its table describes.
#pragma once

#include "core/field.h"

typedef struct {
    char text[PAIRS_MAX * sizeof "5+5, "];
} FieldValueText;

// As a file would spell it. House rules' tables are keyed by this, so it must never change.
FieldValueText field_value_text(const Field *field, const void *values);

bool field_value_differs(const Field *field, const void *values, const void *others);
void field_value_copy(const Field *field, const void *from, void *to);
