#include "platform/desktop.h"

#include "base/common.h"
#include "base/system.h"

#include <SDL.h>

bool desktop_is_a_page(void) {
    return false;
}

bool desktop_copy(const char *text, Error *error) {
    return SDL_SetClipboardText(text) == 0 || error_set(error, "%s", SDL_GetError());
}

void desktop_paste(char *text, size_t size) {
    char *pasted = SDL_GetClipboardText();
    SDL_utf8strlcpy(text, pasted ? pasted : "", size);
    SDL_free(pasted);
}

Path desktop_link(const char *challenge_code) {
    Path link;
    SDL_strlcpy(link.text, challenge_code, sizeof link.text);
    return link;
}

void desktop_ask_for_file(void) {
    // SDL2 has no dialog for it, so files are dropped.
}

void desktop_hand_over(const char *file) {
    (void)file; // it is theirs already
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

// SDL knows what Windows and macOS prefer, but overlooks LC_ALL and LC_MESSAGES.
LanguageCode desktop_language(void) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    char list[256] = "";
    bool has_locale = false;
    for (int i = 0; i < COUNT_OF(variables) && !has_locale; i++) {
        const char *value = system_variable(variables[i]);
        has_locale = i > 0 && value && value[0] != '\0';
        SDL_strlcat(list, value ? value : "", sizeof list);
        SDL_strlcat(list, ":", sizeof list);
    }
    SDL_Locale *locales = has_locale ? NULL : SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        SDL_strlcat(list, locale->language, sizeof list);
        SDL_strlcat(list, ":", sizeof list);
    }
    SDL_free(locales);
    return language_preferred(list);
}
