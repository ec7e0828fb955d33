#include "core/field.h"

void fields_set_neutral(FieldTable table, void *values) {
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (field->kind == FIELD_PAIRS) {
            *(Pairs *)field_place(field, values) = (Pairs){1, {{field->neutral, 0}}};
        } else {
            *(int *)field_place(field, values) = field->neutral;
        }
    }
}
