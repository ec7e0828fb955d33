// What a set of house rules is called, in menus, records, logs and replays.
#pragma once

#include "base/safe_text.h"

enum { RULES_NAME_SIZE = 64 };

// Safe to show. It is empty for a mode's standard rules.
typedef struct {
    char text[RULES_NAME_SIZE];
} RulesName;

static inline RulesName rules_name(const char *text) {
    RulesName name = {""};
    safe_text_copy(text, name.text, sizeof name.text);
    return name;
}
