// Takes a dropped file onto the shelf.
#include "house_files.h"

#include "store/system.h"

#include <errno.h>
#include <string.h>

enum { NAMESAKES_MOST = 999, STEM_SIZE = 200 };

static bool has_same_bytes(const char *path, const File *dropped) {
    File file;
    const bool same = file_fetch(&file, path, dropped->size, &(Problem){0}) &&
                      file.size == dropped->size &&
                      memcmp(file.bytes, dropped->bytes, file.size) == 0;
    file_free(&file);
    return same;
}

static bool find_twin(const HouseFiles *files, const File *dropped, Path *twin) {
    for (int i = 0; i < files->count; i++) {
        if (path_join(twin, files->folder.text, files->names[i].text, &(Problem){0}) &&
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

static bool copy_in(const File *dropped, const Path *folder, Path *kept, Problem *problem) {
    for (int number = 1; number <= NAMESAKES_MOST; number++) {
        if (!path_join(kept, folder->text, name_for_copy(dropped->path.text, number).text,
                       problem)) {
            return false;
        }
        // Making the file is what claims the name, even against another copy of the game.
        if (system_claim(kept->text)) {
            const bool copied = file_replace(kept->text, dropped->bytes, dropped->size, problem);
            if (!copied) {
                file_remove(kept->text);
            }
            return copied;
        }
        if (errno != EEXIST) {
            return problem_set(problem, "%s: %s", kept->text, strerror(errno));
        }
    }
    return problem_set(problem, "too many files have that name");
}

static bool take(const File *dropped, const char *asset_folder, const char *data_folder, Path *kept,
                 Problem *problem) {
    if (!document_is_text(file_document(dropped))) {
        return problem_set(problem, "this is not a text file");
    }
    HouseFiles files;
    if (house_files_shipped(&files, asset_folder, problem) && find_twin(&files, dropped, kept)) {
        return true;
    }
    if (!house_files_players(&files, data_folder, problem)) {
        return false;
    }
    if (find_twin(&files, dropped, kept)) {
        return true;
    }
    if (files.count == HOUSE_SHELF_MOST) {
        return problem_set(problem, "the rules folder already has %d files", HOUSE_SHELF_MOST);
    }
    Path folder;
    return house_shelf_folder(&folder, data_folder, problem) && folder_make(folder.text, problem) &&
           copy_in(dropped, &folder, kept, problem);
}

bool house_shelf_take(const char *path, const char *asset_folder, const char *data_folder,
                      Path *kept, Problem *problem) {
    File dropped;
    Problem cause;
    const bool taken = file_fetch(&dropped, path, INI_BYTES_MOST, &cause) &&
                       take(&dropped, asset_folder, data_folder, kept, &cause);
    file_free(&dropped);
    if (!taken) {
        problem_locate(&cause, path_file_name(dropped.path.text), 0);
        safe_text_copy(cause.text, problem->text, sizeof problem->text);
    }
    return taken;
}
