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

Folder folder_for_settings(void) {
    return folder_for_data();
}

#else

static const char *absolute_path_in(const char *variable) {
    const char *path = SDL_getenv(variable);
    return path && path[0] == '/' ? path : NULL;
}

// SDL_GetPrefPath ignores XDG_CONFIG_HOME, and would turn an empty XDG_DATA_HOME into a folder
// under the root.
static Folder xdg_folder(const char *variable, const char *usual) {
    const char *chosen = absolute_path_in(variable);
    const char *home = absolute_path_in("HOME");
    Folder folder = {""};
    int length = 0;
    if (chosen) {
        length = snprintf(folder.text, sizeof folder.text, "%s/velvet-paws", chosen);
    } else if (home) {
        length = snprintf(folder.text, sizeof folder.text, "%s/%s/velvet-paws", home, usual);
    }
    return (size_t)length < sizeof folder.text ? folder : (Folder){""};
}

Folder folder_for_data(void) {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

Folder folder_for_settings(void) {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

#endif
