#include "platform/folders.h"

#include <SDL.h>
#include <stdio.h>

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

#if defined(_WIN32) || defined(__APPLE__)

Folder folder_for_data(void) {
    return take_sdl_path(SDL_GetPrefPath(NULL, "velvet-paws"));
}

#else

static const char *absolute_path_in(const char *variable) {
    const char *path = SDL_getenv(variable);
    return path && path[0] == '/' ? path : NULL;
}

// SDL_GetPrefPath would turn an empty XDG_DATA_HOME into a folder under the root.
Folder folder_for_data(void) {
    const char *data_home = absolute_path_in("XDG_DATA_HOME");
    const char *home = absolute_path_in("HOME");
    Folder folder = {""};
    int length = 0;
    if (data_home) {
        length = snprintf(folder.text, sizeof folder.text, "%s/velvet-paws", data_home);
    } else if (home) {
        length = snprintf(folder.text, sizeof folder.text, "%s/.local/share/velvet-paws", home);
    }
    return (size_t)length < sizeof folder.text ? folder : (Folder){""};
}

#endif
