#include "house_files.h"

#include "base/system.h"
#include "base/words.h"

#include <errno.h>
#include <string.h>

bool house_shelf_folder(Path *folder, const char *data_folder, Error *error) {
    return data_folder[0] != '\0'
               ? path_join(folder, data_folder, "rules", error)
               : error_set(error, "there is no home folder to keep house rules in");
}

// Hidden files are the leavings of editors and archivers.
bool house_files_would_list(const char *name) {
    return name[0] != '.' && (path_has_extension(name, ".ini") || path_has_extension(name, ".txt"));
}

// Letter case only breaks ties, and the locale has no say.
static bool comes_before(const char *name, const char *other) {
    FileName ours;
    FileName theirs;
    word_copy_lower(word_of(name), ours.text, sizeof ours.text);
    word_copy_lower(word_of(other), theirs.text, sizeof theirs.text);
    const int order = strcmp(ours.text, theirs.text);
    return (order != 0 ? order : strcmp(name, other)) < 0;
}

static void insert(HouseFiles *files, const char *name) {
    int place = files->count;
    while (place > 0 && comes_before(name, files->names[place - 1].text)) {
        place--;
    }
    if (files->count < HOUSE_SHELF_MAX) {
        files->count++;
    } else {
        files->left_out++;
    }
    if (place < HOUSE_SHELF_MAX) {
        FileName *slot = &files->names[place];
        memmove(slot + 1, slot, (size_t)(files->count - 1 - place) * sizeof *slot);
        word_copy((Word){name, strlen(name)}, slot->text, sizeof slot->text);
    }
}

static void insert_if_listed(void *files, const char *name) {
    if (house_files_would_list(name)) {
        insert(files, name);
    }
}

static bool list(HouseFiles *files, Error *error) {
    return system_list(files->folder.text, insert_if_listed, files) || errno == ENOENT ||
           error_set(error, "%s: %s", files->folder.text, strerror(errno));
}

bool house_files_shipped(HouseFiles *files, const char *asset_folder, Error *error) {
    *files = (HouseFiles){0};
    return path_join(&files->folder, asset_folder, "rules/house", error) && list(files, error);
}

bool house_files_players(HouseFiles *files, const char *data_folder, Error *error) {
    *files = (HouseFiles){0};
    return data_folder[0] == '\0' ||
           (house_shelf_folder(&files->folder, data_folder, error) && list(files, error));
}
