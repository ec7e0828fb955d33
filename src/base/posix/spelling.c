// How POSIX spells a path.
#include "base/system.h"

void system_use_slashes(Path *path) {
    (void)path; // there is no other separator
}

size_t system_root_length(const Path *path) {
    return path->text[0] == '/';
}

void system_spell_plainly(Path *path) {
    (void)path; // each name has one spelling
}
