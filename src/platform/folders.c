#include "platform/folders.h"

#include <SDL.h>

static Folder take_sdl_path(char *path) {
    Folder folder = {""};
    const size_t length = path ? SDL_strlcpy(folder.text, path, sizeof folder.text) : 0;
    SDL_free(path);
    if (length >= sizeof folder.text) {
        return (Folder){""};
    }
    if (length > 1) {
        folder.text[length - 1] = '\0'; // SDL ends it with a separator
    }
    return folder;
}

Folder folder_of_program(void) {
    return take_sdl_path(SDL_GetBasePath());
}
