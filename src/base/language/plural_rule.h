// The C expression in a catalogue's Plural-Forms, which chooses a form for each count.
#pragma once

#include <stdint.h>

// The rule ends at a ';' or a line's end. -1 if it is no expression.
int64_t plural_rule_apply(const char *rule, int64_t count);
