#include "save/shared_folder.h"

#include "base/player_folders.h"
#include "base/system.h"

bool shared_folder(Path *folder, const char *data_folder, Error *error) {
    return data_folder[0] != '\0' ? path_join(folder, data_folder, SHARED_FOLDER_NAME, error)
                                  : error_set(error, "there is no home folder to save in");
}

bool shared_folder_add(const char *data_folder, const char *stem, const char *extension,
                       Document contents, Path *added, Error *error) {
    Path folder;
    return shared_folder(&folder, data_folder, error) &&
           file_add(folder.text, stem, extension, contents, added, error);
}

typedef struct {
    Path folder;
    SharedReplays found;
} Search;

static void consider(void *context, const char *name) {
    Search *search = context;
    SharedReplays *found = &search->found;
    FileFacts facts;
    Path path;
    if (name[0] == '.' || !path_has_extension(name, ".replay") ||
        !path_join(&path, search->folder.text, name, &(Error){0}) ||
        !system_examine(path.text, &facts) || !facts.ordinary) {
        return;
    }
    int place = found->count;
    found->count = int_min(found->count + 1, SHARED_REPLAYS_MAX);
    for (; place > 0 && found->items[place - 1].changed_at < facts.changed_at; place--) {
        if (place < SHARED_REPLAYS_MAX) {
            found->items[place] = found->items[place - 1];
        }
    }
    if (place < SHARED_REPLAYS_MAX) {
        found->items[place].path = path;
        found->items[place].changed_at = facts.changed_at;
    }
}

SharedReplays shared_folder_replays(const char *data_folder) {
    Search search = {0};
    if (shared_folder(&search.folder, data_folder, &(Error){0})) {
        system_list(search.folder.text, consider, &search);
    }
    return search.found;
}
