#include "base/path.h"

#include "base/system.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

bool path_join(Path *path, const char *folder, const char *name, Error *error) {
    const size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    const int size = snprintf(path->text, sizeof path->text, "%s%s%s", folder, slash, name);
    system_use_slashes(path);
    return size < (int)sizeof path->text ||
           error_set(error, "the path is too long: %.200s...", path->text);
}

bool path_extend(Path *path, const char *start, const char *ending, Error *error) {
    return snprintf(path->text, sizeof path->text, "%s%s", start, ending) <
               (int)sizeof path->text ||
           error_set(error, "the path is too long: %.200s...", start);
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && word_is((Word){dot, strlen(dot)}, extension);
}

Path path_folder(const char *path) {
    Path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(path_file_name(path) - path), path);
    return folder;
}
