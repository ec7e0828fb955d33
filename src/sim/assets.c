#include "assets.h"

#include "base/system.h"
#include "content/asset_folder.h"

#include <stdio.h>

static Path folder_of_program(const char *program) {
    Path path = {""};
    if (!system_find_program(&path)) {
        snprintf(path.text, sizeof path.text, "%s", program);
    }
    const Path folder = path_folder(path.text);
    return folder.text[0] != '\0' ? folder : (Path){"."};
}

bool assets_find(const char *program, Path *folder, Error *error) {
    return asset_folder_find(folder_of_program(program).text, folder, error);
}

void assets_explain(const char *program, Error *error) {
    asset_folder_explain(folder_of_program(program).text, error);
}
