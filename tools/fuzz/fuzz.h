// The libFuzzer targets, which share one program. tools/fuzz/run builds and runs it.
#pragma once

#include "base/files.h"

#include <stdio.h>
#include <stdlib.h>

// Each tries one input, and aborts if a reader breaks a promise.
void fuzz_replay(Document input);
void fuzz_rules(Document input);
void fuzz_settings(Document input);
void fuzz_data(Document input);
void fuzz_tour(Document input);
void fuzz_sound(Document input);
void fuzz_drawing(Document input);
void fuzz_options(Document input);
void fuzz_mappings(Document input);
void fuzz_catalogue(Document input);
void fuzz_import(Document input);

static inline void require(bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        abort();
    }
}

// The text could be shown as it is.
void require_safe(const char *text);

// Passes on what a reader returned. A refusal must say which file is at fault.
bool accepted(bool read, Document input, const Error *error);

// For a reader that takes a path.
void write_input(Document input, const char *path);

// By its path in the assets folder.
File shipped_file(const char *name);
