// The page stands in for the desktop. Its half is packaging/web/page.js.
#include "platform/desktop.h"

#include <SDL.h>
#include <emscripten.h>

// clang-format off
EM_JS(int, page_copy, (const char *text), { return Module.copy(UTF8ToString(text)); })
EM_JS(void, page_download, (const char *path), { Module.download(UTF8ToString(path)); })
EM_JS(void, page_pick_file, (void), { Module.pickFile(); })
EM_JS(void, page_link, (const char *code, char *link, size_t size), {
    stringToUTF8(Module.link(UTF8ToString(code)), link, size);
})
EM_JS(void, page_ask, (const char *question, char *answer, size_t size), {
    stringToUTF8(prompt(UTF8ToString(question)) || "", answer, size);
})
EM_JS(void, page_languages, (char *list, size_t size), {
    stringToUTF8(navigator.languages.join(":"), list, size);
})
// clang-format on

// For the page to call.
EMSCRIPTEN_KEEPALIVE void page_drop(const char *path);

void page_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}});
}

bool desktop_is_a_page(void) {
    return true;
}

bool desktop_copy(const char *text, Error *error) {
    return page_copy(text) || error_set(error, "Permission denied");
}

// A page may not read the clipboard unasked.
void desktop_paste(char *text, size_t size) {
    page_ask(translated("Paste"), text, size);
}

void desktop_hand_over(const char *file) {
    page_download(file);
}

Path desktop_link(const char *challenge_code) {
    Path link;
    page_link(challenge_code, link.text, sizeof link.text);
    return link;
}

void desktop_ask_for_file(void) {
    page_pick_file();
}

bool desktop_show_folder(const char *folder, Error *error) {
    return error_set(error, "%s: %s", folder, MESSAGE("Permission denied"));
}

LanguageCode desktop_language(void) {
    char list[256];
    page_languages(list, sizeof list);
    return language_preferred(list);
}
