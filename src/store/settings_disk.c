// Loading and saving the settings, on the caller's thread.
#include "formats/ini_text.h"
#include "store/files.h"
#include "store/settings_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Path folder_of(const Path *path) {
    Path folder = *path;
    folder.text[path_file_name(path->text) - path->text] = '\0';
    return folder;
}

#ifdef _WIN32
static bool follow_links(Path *path, Problem *problem) {
    (void)path, (void)problem;
    return true;
}
#else
// People link their settings into a folder of dotfiles, and a rename would replace the link.
static bool follow_links(Path *path, Problem *problem) {
    for (int hops = 0; hops < 40; hops++) {
        Path target = {""};
        if (readlink(path->text, target.text, sizeof target.text - 1) < 0) {
            return true;
        }
        const Path folder = target.text[0] == '/' ? (Path){""} : folder_of(path);
        if (!path_join(path, folder.text, target.text, problem)) {
            return false;
        }
    }
    return problem_set(problem, "%s: %s", path->text, strerror(ELOOP));
}
#endif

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

// A rename would get past a read-only file, and leaves the new one private.
static bool replace(const Path *path, const Bytes *bytes, Problem *problem) {
    const Path folder = folder_of(path);
    struct stat old;
    const bool existed = stat(path->text, &old) == 0;
    if ((folder.text[0] != '\0' && !folder_make(folder.text, problem)) ||
        !path_check_writable(path->text, problem) ||
        !file_replace(path->text, bytes->data, bytes->size, problem)) {
        return false;
    }
    if (existed) {
        chmod(path->text, old.st_mode & 0777); // some disks have no modes, and the save stands
    }
    return true;
}

bool settings_save(const char *path, const Settings *before, const Settings *after,
                   Problem *problem) {
    if (path[0] == '\0') {
        return problem_set(problem, "there is no home folder to keep them in");
    }
    Path real;
    if (!path_join(&real, "", path, problem) || !follow_links(&real, problem)) {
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
