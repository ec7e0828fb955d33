// Wording that depends on the player's language. Give whole sentences, never parts to be joined:
// other languages order their words otherwise, and have more plural forms than English.
#pragma once

#include "base/common.h"

// The form that suits `count`. Both are printf formats, and take the same arguments.
const char *plural(const char *one, const char *many, int64_t count)
    __attribute__((format_arg(1), format_arg(2)));

// The count that chooses the form for a decimal: one with a fraction counts as several.
static inline int64_t decimal_count(int64_t thousandths) {
    return thousandths % 1000 == 0 ? thousandths / 1000 : 2;
}
