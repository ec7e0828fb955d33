#include "store/files.h"

#include "formats/ini_text.h"
#include "formats/words.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_join(Path *path, const char *folder, const char *name, Problem *problem) {
    const size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    const int size = snprintf(path->text, sizeof path->text, "%s%s%s", folder, slash, name);
    return size < (int)sizeof path->text ||
           problem_set(problem, "the path is too long: %.200s...", path->text);
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && word_is((Word){dot, strlen(dot)}, extension);
}

static bool make_one_folder(const char *path, Problem *problem) {
    struct stat status;
    if (stat(path, &status) == 0) {
        return S_ISDIR(status.st_mode) || problem_set(problem, "%s: not a folder", path);
    }
    return mkdir(path, 0700) == 0 || errno == EEXIST ||
           problem_set(problem, "%s: %s", path, strerror(errno));
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool folder_make(const char *folder, Problem *problem) {
    Path path;
    if (folder[0] == '\0') {
        return problem_set(problem, "there is no folder to write in");
    }
    if (!path_join(&path, folder, "", problem)) {
        return false;
    }
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!make_one_folder(path.text, problem)) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

bool path_check_writable(const char *path, Problem *problem) {
    Path nearest;
    if (!path_join(&nearest, "", path, problem)) {
        return false;
    }
    while (faccessat(AT_FDCWD, nearest.text, W_OK, AT_EACCESS) != 0) {
        char *slash = strrchr(nearest.text, '/');
        if (errno != ENOENT) {
            return problem_set(problem, "%s: %s", nearest.text, strerror(errno));
        }
        if (!slash || slash == nearest.text) {
            const char *top = slash ? "/" : ".";
            return faccessat(AT_FDCWD, top, W_OK, AT_EACCESS) == 0 ||
                   problem_set(problem, "%s: %s", nearest.text, strerror(errno));
        }
        *slash = '\0';
    }
    return true;
}

bool file_fetch(File *file, const char *path, size_t bytes_most, Problem *problem) {
    *file = (File){0};
    struct stat status;
    if (!path_join(&file->path, "", path, problem)) {
        return false;
    }
    if (stat(path, &status) != 0) {
        return problem_set(problem, "%s", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return problem_set(problem, "not an ordinary file");
    }
    if ((uintmax_t)status.st_size > bytes_most) {
        return problem_set(problem, "the file is larger than %zu bytes", bytes_most);
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return problem_set(problem, "%s", strerror(errno));
    }
    file->bytes = malloc((size_t)status.st_size + 1);
    if (file->bytes) {
        file->size = fread(file->bytes, 1, (size_t)status.st_size, stream);
    }
    const bool whole = file->bytes && !ferror(stream);
    const int error = errno;
    fclose(stream);
    return whole || problem_set(problem, "%s", strerror(error));
}

bool file_read(File *file, const char *path, size_t bytes_most, Problem *problem) {
    *file = (File){0};
    return path_join(&file->path, "", path, problem) &&
           (file_fetch(file, path, bytes_most, problem) || problem_locate(problem, path, 0));
}

void file_free(File *file) {
    free(file->bytes);
    file->bytes = NULL;
}

// Closes the descriptor. Returns 0, or the errno of the first failure.
static int write_and_close(int descriptor, const char *bytes, size_t size) {
    int error = 0;
    while (size > 0 && error == 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && fsync(descriptor) != 0) {
        error = errno;
    }
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

bool file_replace(const char *path, const void *bytes, size_t size, Problem *problem) {
    // A name of its own, because two copies of the game may be replacing the same file.
    Path draft;
    if (snprintf(draft.text, sizeof draft.text, "%s.XXXXXX", path) >= (int)sizeof draft.text) {
        return problem_set(problem, "the path is too long: %.200s...", path);
    }
    const int descriptor = mkstemp(draft.text);
    if (descriptor < 0) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    int error = write_and_close(descriptor, bytes, size);
    if (error == 0 && rename(draft.text, path) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft.text);
        return problem_set(problem, "%s: %s", path, strerror(error));
    }
    return true;
}
