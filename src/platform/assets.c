#include "platform/assets.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { ASSET_BYTES_MAX = 16 * 1024 * 1024 };

bool asset_load(Asset *asset, const char *folder, const char *name, Error *error) {
    *asset = (Asset){0};
    snprintf(asset->path, sizeof asset->path, "%s/%s", folder, name);
    errno = ENOENT; // the likeliest cause on Windows, where SDL leaves errno alone
    SDL_RWops *file = SDL_RWFromFile(asset->path, "rb");
    if (!file) {
        return error_set(error, "%s: %s", asset->path, strerror(errno));
    }
    const Sint64 size = SDL_RWsize(file);
    if (size < 0 || size > ASSET_BYTES_MAX) {
        SDL_RWclose(file);
        return error_set(error, "%s: not a file of at most 16 MB", asset->path);
    }
    asset->bytes = SDL_LoadFile_RW(file, &asset->size, 1);
    return asset->bytes || error_set(error, "%s: %s", asset->path, SDL_GetError());
}

void asset_free(Asset *asset) {
    SDL_free(asset->bytes);
    asset->bytes = NULL;
}
