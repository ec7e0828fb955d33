#include "store/asset_folder.h"

#include <stdlib.h>

bool asset_folder_find(const char *program_folder, Path *found, Problem *problem) {
    const char *chosen = getenv("VELVET_PAWS_ASSETS");
    const bool joined = chosen && chosen[0] != '\0'
                            ? path_join(found, "", chosen, problem)
                            : path_join(found, program_folder, "assets", problem);
    return joined && (file_exists(found->text) ||
                      problem_set(problem, "the game's assets are not in %s", found->text));
}
