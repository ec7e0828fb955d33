// Lays a house file over its base, and finds the line to blame when the two clash.
#include "content/house_text.h"
#include "core/field_value.h"

#include <string.h>

typedef struct {
    const Field *field; // NULL for none
    Error cause;
} Conflict;

static Conflict conflict_in(const Rules *rules) {
    Conflict conflict = {0};
    conflict.field = rules_find_conflict(rules, &conflict.cause);
    return conflict;
}

static Conflict conflict_without(const Field *change, const Rules *base, Rules rules) {
    field_value_copy(change, base, &rules);
    return conflict_in(&rules);
}

// Undoes each change that has no part in the conflict, so that other mistakes cannot confuse it.
static Rules needed_for(const Conflict *conflict, const Rules *base, Rules rules) {
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        const Conflict left = conflict_without(&table.fields[i], base, rules);
        if (left.field == conflict->field && strcmp(left.cause.text, conflict->cause.text) == 0) {
            field_value_copy(&table.fields[i], base, &rules);
        }
    }
    return rules;
}

// The last line whose undoing would cure it or, failing that, the last that has a part in it.
static int line_to_blame(const HouseText *text, const Conflict *conflict, const Rules *base,
                         const Rules *rules) {
    const FieldTable table = rules_fields();
    const Rules needed = needed_for(conflict, base, *rules);
    int curing = 0;
    int involved = 0;
    for (int i = 0; i < table.count; i++) {
        if (field_value_differs(&table.fields[i], &needed, base)) {
            involved = int_max(involved, text->lines[i]);
            if (!conflict_without(&table.fields[i], base, needed).field) {
                curing = int_max(curing, text->lines[i]);
            }
        }
    }
    return curing > 0 ? curing : involved;
}

bool house_text_apply(const HouseText *text, const Rules *base, Rules *rules, HouseFault *fault) {
    const FieldTable table = rules_fields();
    *rules = *base;
    for (int i = 0; i < table.count; i++) {
        if (text->lines[i] != 0) {
            field_value_copy(&table.fields[i], &text->values, rules);
        }
    }
    const Conflict conflict = conflict_in(rules);
    const Field *field = conflict.field;
    if (!field) {
        return true;
    }
    if (field_value_differs(field, rules, base)) {
        return house_fault_set(fault, text->lines[field - table.fields], &conflict.cause);
    }
    Error cause;
    error_set(&cause, "%s (%s in [%s] is %s)", conflict.cause.text, field->key, field->section,
              field_value_text(field, rules).text);
    return house_fault_set(fault, line_to_blame(text, &conflict, base, rules), &cause);
}
