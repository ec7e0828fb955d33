// Takes a dropped file onto the shelf.
#include "house_files.h"

#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NAMESAKES_MAX = 999, STEM_SIZE = 200 };

static bool has_same_bytes(const char *path, const File *dropped) {
    File file;
    const bool same = file_fetch(&file, path, dropped->size, &(Error){0}) &&
                      file.size == dropped->size &&
                      memcmp(file.bytes, dropped->bytes, file.size) == 0;
    file_free(&file);
    return same;
}

static bool find_twin(const HouseFiles *files, const File *dropped, Path *twin) {
    for (int i = 0; i < files->count; i++) {
        if (path_join(twin, files->folder.text, files->names[i].text, &(Error){0}) &&
            has_same_bytes(twin->text, dropped)) {
            return true;
        }
    }
    return false;
}

// "mine.ini", then "mine (2).ini". Whatever the file was called, the shelf lists the result.
static FileName name_for_copy(const char *path, int number) {
    const char *name = path_file_name(path);
    name += strspn(name, ". ");
    const char *dot = strrchr(name, '.');
    FileName typed;
    snprintf(typed.text, sizeof typed.text, "%.*s",
             (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    char stem[STEM_SIZE];
    safe_text_copy(typed.text, stem, sizeof stem);
    char suffix[16] = "";
    if (number > 1) {
        snprintf(suffix, sizeof suffix, " (%d)", number);
    }
    FileName copy;
    snprintf(copy.text, sizeof copy.text, "%s%s%.4s", stem[0] && stem[0] != '.' ? stem : "rules",
             suffix, dot && house_files_would_list(name) ? dot : ".ini");
    return copy;
}

static bool copy_in(const File *dropped, const Path *folder, Path *kept, Error *error) {
    for (int number = 1; number <= NAMESAKES_MAX; number++) {
        if (!path_join(kept, folder->text, name_for_copy(dropped->path.text, number).text, error)) {
            return false;
        }
        // Making the file is what claims the name, even against another copy of the game.
        if (system_claim(kept->text)) {
            const bool copied = file_replace(kept->text, dropped->bytes, dropped->size, error);
            if (!copied) {
                file_remove(kept->text);
            }
            return copied;
        }
        if (errno != EEXIST) {
            return error_set(error, "%s: %s", kept->text, strerror(errno));
        }
    }
    return error_set(error, "too many files have that name");
}

static bool take(const File *dropped, const char *asset_folder, const char *data_folder, Path *kept,
                 Error *error) {
    char *text = document_text(file_document(dropped), error);
    if (!text) {
        return false;
    }
    free(text);
    HouseFiles files;
    if (house_files_shipped(&files, asset_folder, error) && find_twin(&files, dropped, kept)) {
        return true;
    }
    if (!house_files_players(&files, data_folder, error)) {
        return false;
    }
    if (find_twin(&files, dropped, kept)) {
        return true;
    }
    if (files.count == HOUSE_SHELF_MAX) {
        return error_set(error, "the rules folder already has %d files", HOUSE_SHELF_MAX);
    }
    Path folder;
    return house_shelf_folder(&folder, data_folder, error) && folder_make(folder.text, error) &&
           copy_in(dropped, &folder, kept, error);
}

bool house_shelf_take(const char *path, const char *asset_folder, const char *data_folder,
                      Path *kept, Error *error) {
    File dropped;
    Error cause;
    const bool taken = file_fetch(&dropped, path, INI_BYTES_MAX, &cause) &&
                       take(&dropped, asset_folder, data_folder, kept, &cause);
    file_free(&dropped);
    if (!taken) {
        error_locate(&cause, path_file_name(dropped.path.text), 0);
        safe_text_copy(cause.text, error->text, sizeof error->text);
    }
    return taken;
}
