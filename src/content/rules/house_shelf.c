#include "content/house_shelf.h"

#include "base/player_folders.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[256];
} FileName;

// The rules files in one folder.
typedef struct {
    Path folder;
    int count;
    FileName names[HOUSE_SHELF_MAX]; // the first in order, whatever order the disk gives
    int left_out;
} HouseFiles;

bool house_shelf_folder(Path *folder, const char *data_folder, Error *error) {
    return data_folder[0] != '\0'
               ? path_join(folder, data_folder, HOUSE_FOLDER_NAME, error)
               : error_set(error, "there is no home folder to keep house rules in");
}

// Hidden files are the leavings of editors and archivers.
static bool is_listed(const char *name) {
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
    if (is_listed(name)) {
        insert(files, name);
    }
}

static bool list(HouseFiles *files, Error *error) {
    return system_list(files->folder.text, insert_if_listed, files) || errno == ENOENT ||
           error_set(error, "%s: %s", files->folder.text, strerror(errno));
}

// A folder that is missing, or a player with no home, has no files, and that is no failure.
static bool list_shipped(HouseFiles *files, const char *asset_folder, Error *error) {
    *files = (HouseFiles){0};
    return path_join(&files->folder, asset_folder, "rules/house", error) && list(files, error);
}

static bool list_players(HouseFiles *files, const char *data_folder, Error *error) {
    *files = (HouseFiles){0};
    return data_folder[0] == '\0' ||
           (house_shelf_folder(&files->folder, data_folder, error) && list(files, error));
}

static void read_entry(HouseEntry *entry, const GameData *data, const Path *folder,
                       const char *name) {
    const HouseBase fallback = {&classic_mode, DIFFICULTY_NORMAL};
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
    if (list_shipped(&files, asset_folder, &trouble)) {
        add_files(shelf, data, &files, true, &trouble);
    }
    if (list_players(&files, data_folder, &trouble)) {
        add_files(shelf, data, &files, false, &trouble);
    }
    safe_text_copy(trouble.text, shelf->trouble.text, sizeof shelf->trouble.text);
}

void house_shelf_free(HouseShelf *shelf) {
    free(shelf->entries);
    *shelf = (HouseShelf){0};
}

static bool find_twin(const HouseFiles *files, Document rules, Path *twin) {
    for (int i = 0; i < files->count; i++) {
        if (path_join(twin, files->folder.text, files->names[i].text, &(Error){0}) &&
            file_has_contents(twin->text, rules)) {
            return true;
        }
    }
    return false;
}

// Whatever the file was called, the shelf lists the copy.
static bool copy_in(Document rules, const Path *folder, Path *kept, Error *error) {
    const char *name = rules.name + strspn(rules.name, ". ");
    const char *dot = strrchr(name, '.');
    FileName stem;
    snprintf(stem.text, sizeof stem.text, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)),
             name);
    return file_add(folder->text, stem.text, dot && is_listed(name) ? dot : ".ini", rules, kept,
                    error);
}

bool house_shelf_add(Document rules, const char *asset_folder, const char *data_folder, Path *kept,
                     Error *error) {
    char *text = document_text(rules, error);
    if (!text) {
        return false;
    }
    free(text);

    HouseFiles files;
    if (list_shipped(&files, asset_folder, error) && find_twin(&files, rules, kept)) {
        return true;
    }
    if (!list_players(&files, data_folder, error)) {
        return false;
    }
    if (find_twin(&files, rules, kept)) {
        return true;
    }
    if (files.count == HOUSE_SHELF_MAX) {
        return error_set(error, "the rules folder already has %d files", HOUSE_SHELF_MAX);
    }
    Path folder;
    return house_shelf_folder(&folder, data_folder, error) && copy_in(rules, &folder, kept, error);
}

bool house_shelf_take(const char *path, const char *asset_folder, const char *data_folder,
                      Path *kept, Error *error) {
    File dropped;
    Error cause;
    const bool taken =
        file_fetch(&dropped, path, INI_BYTES_MAX, &cause) &&
        house_shelf_add((Document){path_file_name(dropped.path.text), dropped.bytes, dropped.size},
                        asset_folder, data_folder, kept, &cause);
    file_free(&dropped);
    if (!taken) {
        error_locate(&cause, path_file_name(dropped.path.text), 0);
        safe_text_copy(cause.text, error->text, sizeof error->text);
    }
    return taken;
}
