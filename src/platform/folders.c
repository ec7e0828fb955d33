#include "platform/folders.h"

#include <SDL.h>

Path folder_of_program(void) {
    char *path = SDL_GetBasePath();
    Path folder = {""};
    const size_t length = path ? SDL_strlcpy(folder.text, path, sizeof folder.text) : 0;
    SDL_free(path);
    if (length >= sizeof folder.text) {
        return (Path){""};
    }
    if (length > 1) {
        folder.text[length - 1] = '\0'; // SDL ends it with a separator
    }
    return folder;
}
