#include "assets.h"

#include "store/asset_folder.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Path folder_of_program(const char *program) {
    Path path = {""};
    if (readlink("/proc/self/exe", path.text, sizeof path.text - 1) < 0) {
        snprintf(path.text, sizeof path.text, "%s", program);
    }
    char *slash = strrchr(path.text, '/');
    if (!slash) {
        return (Path){"."};
    }
    slash[1] = '\0';
    return path;
}

bool assets_load(GameData *data, const char *program, Problem *problem) {
    Path assets;
    return asset_folder_find(folder_of_program(program).text, &assets, problem) &&
           game_data_load(data, assets.text, problem);
}

void assets_explain(const char *program, Problem *problem) {
    asset_folder_explain(folder_of_program(program).text, problem);
}
