// Loading and saving the settings, on the caller's thread.
#include "formats/ini_text.h"
#include "store/files.h"
#include "store/settings_file.h"

#include <errno.h>

// A file that is merely out of reach is not missing.
static bool is_missing(const char *path) {
    return !file_exists(path) && (errno == ENOENT || errno == ENOTDIR);
}

void settings_load(const char *path, Settings *settings, SettingsComplaints *complaints) {
    *settings = settings_default();
    *complaints = (SettingsComplaints){0};
    if (is_missing(path)) {
        return;
    }
    File file;
    Problem cause;
    if (file_fetch(&file, path, INI_BYTES_MOST, &cause)) {
        settings_text_read(file_document(&file), settings, complaints);
    } else {
        settings_complaints_refuse(complaints, path, cause);
    }
    file_free(&file);
}

// A rename would get past a read-only file.
static bool replace(const Path *path, const Bytes *bytes, Problem *problem) {
    const Path folder = path_folder(path->text);
    return (folder.text[0] == '\0' || folder_make(folder.text, problem)) &&
           path_check_writable(path->text, problem) &&
           file_replace(path->text, bytes->data, bytes->size, problem);
}

bool settings_save(const char *path, const Settings *before, const Settings *after,
                   Problem *problem) {
    if (path[0] == '\0') {
        return problem_set(problem, "there is no home folder to keep them in");
    }
    Path real;
    if (!path_join(&real, "", path, problem) || !path_follow_links(&real, problem)) {
        return false;
    }
    File file = {0};
    Bytes bytes = {0};
    const bool drafted =
        is_missing(real.text)
            ? settings_text_write(after, &bytes, problem)
            : file_read(&file, real.text, INI_BYTES_MOST, problem) &&
                  settings_text_update(file_document(&file), before, after, &bytes, problem);
    const bool saved = drafted && replace(&real, &bytes, problem);
    bytes_free(&bytes);
    file_free(&file);
    return saved;
}
