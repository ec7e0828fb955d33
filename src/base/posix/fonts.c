// Fontconfig is loaded only when a character needs it, so that the game neither waits for it at
// launch nor needs it to be installed.
#include "base/system.h"

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <stdio.h>

// ISO C has no cast from the pointer that dlsym gives to a function's.
#define FONTCONFIG(name) (__extension__(__typeof__(name) *) dlsym(library, #name))

bool system_font_with(uint32_t character, Path *font) {
    void *library = dlopen("libfontconfig.so.1", RTLD_LAZY | RTLD_NODELETE);
    char wanted[48];
    FcChar8 *file = NULL;
    FcCharSet *characters = NULL;
    FcResult result;
    FcConfig *config = library ? FONTCONFIG(FcInitLoadConfigAndFonts)() : NULL;
    if (!config) {
        return false;
    }
    snprintf(wanted, sizeof wanted, "sans:bold:color=false:charset=%x", (unsigned)character);
    FcPattern *pattern = FONTCONFIG(FcNameParse)((const FcChar8 *)wanted);
    FONTCONFIG(FcConfigSubstitute)(config, pattern, FcMatchPattern);
    FcPattern *match = FONTCONFIG(FcFontMatch)(config, pattern, &result);
    const bool found =
        match && FONTCONFIG(FcPatternGetString)(match, FC_FILE, 0, &file) == FcResultMatch &&
        FONTCONFIG(FcPatternGetCharSet)(match, FC_CHARSET, 0, &characters) == FcResultMatch &&
        FONTCONFIG(FcCharSetHasChar)(characters, character) &&
        path_join(font, "", (const char *)file, &(Error){0});
    FONTCONFIG(FcPatternDestroy)(match);
    FONTCONFIG(FcPatternDestroy)(pattern);
    FONTCONFIG(FcConfigDestroy)(config);
    dlclose(library);
    return found;
}
