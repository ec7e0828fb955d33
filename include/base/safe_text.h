// Text that a stranger wrote, made fit for a screen, a terminal or a log.
#pragma once

#include "base/common.h"

// `out` becomes valid UTF-8 with no spaces at its ends: a control character turns into a space, a
// stray byte into '?', and text that does not fit ends in "...". `size` is at least 4.
void safe_text_copy(const char *text, char *out, size_t size);

// Whether it is valid UTF-8 with no control characters.
bool text_is_safe(const char *text);
