// Every Windows since 8 has these fonts.
#include "base/common.h"
#include "base/files.h"
#include "base/system.h"

bool system_font_with(uint32_t character, Path *font) {
    static const struct {
        uint32_t last;
        const char *file;
    } scripts[] = {{0x08FF, "Fonts/segoeui.ttf"},     {0x0DFF, "Fonts/Nirmala.ttf"},
                   {0x0EFF, "Fonts/LeelawUI.ttf"},    {0x20CF, "Fonts/segoeui.ttf"},
                   {0x2E7F, "Fonts/seguisym.ttf"},    {0x9FFF, "Fonts/msyh.ttc"},
                   {0xD7FF, "Fonts/malgun.ttf"},      {0xFFFF, "Fonts/msyh.ttc"},
                   {UINT32_MAX, "Fonts/seguisym.ttf"}};
    const char *windows = system_variable("WINDIR");
    int script = 0;
    while (character > scripts[script].last) {
        script++;
    }
    return windows && path_join(font, windows, scripts[script].file, &(Error){0}) &&
           file_exists(font->text);
}
