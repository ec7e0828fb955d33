// Text that a stranger wrote, made fit for a screen, a terminal or a log.
#pragma once

#include "base/document.h"

// `out` becomes valid UTF-8 with no spaces at its ends: a control character turns into a space, a
// stray byte into '?', and text that does not fit ends in "...". `size` is at least 4.
void safe_text_copy(const char *text, char *out, size_t size);

// Whether a person could have typed it, in UTF-8, UTF-16 or an older encoding.
bool document_is_text(Document document);
