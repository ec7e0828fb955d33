#include "content/house_shelf.h"

#include "house_files.h"

#include <stdlib.h>

static void read_entry(HouseEntry *entry, const GameData *data, const Path *folder,
                       const char *name) {
    const HouseBase fallback = {MODE_CLASSIC, DIFFICULTY_NORMAL};
    Error cause;
    safe_text_copy(name, entry->file_name, sizeof entry->file_name);
    entry->house.title.name = house_name_from_path(name);
    entry->loaded =
        path_join(&entry->path, folder->text, name, &cause)
            ? house_rules_read_file(entry->path.text, data, fallback, &entry->house, &entry->fault)
            : house_fault_set(&entry->fault, 0, &cause);
}

static bool add_files(HouseShelf *shelf, const GameData *data, const HouseFiles *files,
                      bool shipped, Error *error) {
    if (files->count == 0) {
        return true;
    }
    HouseEntry *entries =
        realloc(shelf->entries, (size_t)(shelf->count + files->count) * sizeof *entries);
    if (!entries) {
        return error_set(error, "out of memory");
    }
    shelf->entries = entries;
    shelf->left_out += files->left_out;
    for (int i = 0; i < files->count; i++) {
        HouseEntry *entry = &entries[shelf->count++];
        *entry = (HouseEntry){.shipped = shipped};
        read_entry(entry, data, &files->folder, files->names[i].text);
    }
    return true;
}

void house_shelf_read(HouseShelf *shelf, const GameData *data, const char *asset_folder,
                      const char *data_folder) {
    *shelf = (HouseShelf){0};
    HouseFiles files;
    Error trouble = {""};
    if (house_files_shipped(&files, asset_folder, &trouble)) {
        add_files(shelf, data, &files, true, &trouble);
    }
    if (house_files_players(&files, data_folder, &trouble)) {
        add_files(shelf, data, &files, false, &trouble);
    }
    safe_text_copy(trouble.text, shelf->trouble.text, sizeof shelf->trouble.text);
}

void house_shelf_free(HouseShelf *shelf) {
    free(shelf->entries);
    *shelf = (HouseShelf){0};
}
