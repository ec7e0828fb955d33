// The reader of a translator's .po file, and what is then made of its formats.
#include "base/language.h"
#include "fuzz.h"

void fuzz_catalogue(Document input) {
    Error error;
    char shown[64];
    require(folder_make("po", &error), "cannot make the folder");
    write_input(input, "po/de.po");
    if (!language_use((LanguageCode){"de"}, (const char *[]){"."}, 1, &error)) {
        require_safe(error.text);
    }
    for (int count = 0; count < 3; count++) {
        text_format(shown, sizeof shown, plural("%d cat", "%d cats", count), count);
    }
    text_format(shown, sizeof shown, "%s's %s", "Ann", "12");
    message_translate(shown, sizeof shown, "rules.ini:3: unknown key 'paws'");
}
