#include "assets.h"

#include "store/asset_folder.h"
#include "store/system.h"

#include <stdio.h>

static Path folder_of_program(const char *program) {
    Path path = {""};
    if (!system_find_program(&path)) {
        snprintf(path.text, sizeof path.text, "%s", program);
    }
    const Path folder = path_folder(path.text);
    return folder.text[0] != '\0' ? folder : (Path){"."};
}

bool assets_find(const char *program, Path *folder, Problem *problem) {
    return asset_folder_find(folder_of_program(program).text, folder, problem);
}

void assets_explain(const char *program, Problem *problem) {
    asset_folder_explain(folder_of_program(program).text, problem);
}
