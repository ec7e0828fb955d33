#include "save/kept_replays.h"

#include "replay_shelf.h"

#include <inttypes.h>
#include <stdio.h>

static bool path_of(Path *path, const char *folder, const char *name, Error *error) {
    if (folder[0] == '\0') {
        return error_set(error, "there is no home folder to keep replays in");
    }
    Path replays;
    return path_join(&replays, folder, REPLAYS_FOLDER_NAME, error) &&
           path_join(path, replays.text, name, error);
}

bool kept_replay_path(Path *path, const char *folder, int64_t run_id, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "run-%016" PRIx64 ".replay", (uint64_t)run_id);
    return path_of(path, folder, name, error);
}

bool kept_replay_last_path(Path *path, const char *folder, Error *error) {
    return path_of(path, folder, "last.replay", error);
}
