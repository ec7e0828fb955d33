#include "store/kept_replays.h"

#include "replay_shelf.h"

#include <inttypes.h>
#include <stdio.h>

static bool path_of(Path *path, const char *folder, const char *name, Problem *problem) {
    if (folder[0] == '\0') {
        return problem_set(problem, "there is no home folder to keep replays in");
    }
    Path replays;
    return path_join(&replays, folder, REPLAYS_FOLDER_NAME, problem) &&
           path_join(path, replays.text, name, problem);
}

bool kept_replay_path(Path *path, const char *folder, int64_t run_id, Problem *problem) {
    char name[32];
    snprintf(name, sizeof name, "run-%016" PRIx64 ".replay", (uint64_t)run_id);
    return path_of(path, folder, name, problem);
}

bool kept_replay_last_path(Path *path, const char *folder, Problem *problem) {
    return path_of(path, folder, "last.replay", problem);
}
