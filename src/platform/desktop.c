#include "platform/desktop.h"

#include "base/path.h"

#include <SDL.h>

bool desktop_copy(const char *text, Error *error) {
    return SDL_SetClipboardText(text) == 0 || error_set(error, "%s", SDL_GetError());
}

void desktop_paste(char *text, size_t size) {
    char *pasted = SDL_GetClipboardText();
    SDL_utf8strlcpy(text, pasted ? pasted : "", size);
    SDL_free(pasted);
}

bool desktop_show_folder(const char *folder, Error *error) {
    char address[4 * sizeof(Path)];
    int length = SDL_snprintf(address, sizeof address, "file://%s", folder[0] == '/' ? "" : "/");
    for (const char *at = folder; *at && length < (int)sizeof address - 4; at++) {
        const bool plain = *at == '/' || *at == ':' || (!(*at & 0x80) && SDL_isalnum(*at));
        length += SDL_snprintf(address + length, 4, plain ? "%c" : "%%%02X", (unsigned char)*at);
    }
    return SDL_OpenURL(address) == 0 || error_set(error, "%s", SDL_GetError());
}
