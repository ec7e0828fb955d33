// Reads the art, fonts and sounds that ship with the game. Safe on any thread.
#pragma once

#include "base/document.h"

enum { ASSET_PATH_SIZE = 1024 };

typedef struct {
    char path[ASSET_PATH_SIZE];
    char *bytes; // followed by a zero byte
    size_t size;
} Asset;

// `name` is relative to `folder`: "fonts/text.ttf". An error names the file.
bool asset_load(Asset *asset, const char *folder, const char *name, Error *error);
void asset_free(Asset *asset);

static inline Document asset_document(const Asset *asset) {
    return (Document){asset->path, asset->bytes, asset->size};
}
