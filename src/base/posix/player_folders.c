#include "base/player_folders.h"

#include <stdio.h>
#include <stdlib.h>

static const char *absolute_path_in(const char *variable) {
    const char *path = getenv(variable);
    return path && path[0] == '/' ? path : NULL;
}

// `chosen` may be NULL, and `usual` is relative to the home.
static Path folder_in(const char *chosen, const char *usual) {
    const char *home = absolute_path_in("HOME");
    Path folder = {""};
    int length = 0;
    if (chosen) {
        length = snprintf(folder.text, sizeof folder.text, "%s/velvet-paws", chosen);
    } else if (home) {
        length = snprintf(folder.text, sizeof folder.text, "%s/%s/velvet-paws", home, usual);
    }
    return (size_t)length < sizeof folder.text ? folder : (Path){""};
}

#ifdef __APPLE__

Path folder_for_data(void) {
    return folder_in(NULL, "Library/Application Support");
}

Path folder_for_settings(void) {
    return folder_for_data();
}

#else

Path folder_for_data(void) {
    return folder_in(absolute_path_in("XDG_DATA_HOME"), ".local/share");
}

Path folder_for_settings(void) {
    return folder_in(absolute_path_in("XDG_CONFIG_HOME"), ".config");
}

#endif
