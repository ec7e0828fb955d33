// A page cannot read the system's fonts.
#include "base/system.h"

bool system_font_with(uint32_t character, Path *font) {
    (void)character;
    *font = (Path){""};
    return false;
}
