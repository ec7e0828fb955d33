// What surrounds a replay's body: a signature, the format, the size and a checksum. It tells a
// foreign, newer, shortened or damaged file from a sound one before any of the body is believed.
#pragma once

#include "base/bytes.h"

enum { ENVELOPE_HEAD_SIZE = 16, ENVELOPE_TAIL_SIZE = 4 };

// Adds the whole file to `file`, which starts empty.
void envelope_wrap(const uint8_t *body, size_t size, Bytes *file);

// Whether these first bytes of a file are a replay's. ENVELOPE_HEAD_SIZE of them are enough.
bool envelope_has_signature(const void *bytes, size_t size);

// `body` borrows from the document.
bool envelope_open(Document document, Cursor *body, Error *error);
