// A file's bytes, handed to a reader. Readers never open files; they only borrow these.
#pragma once

#include "base/error.h"

typedef struct {
    const char *name; // for messages
    const char *bytes;
    size_t size;
} Document;
