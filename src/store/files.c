#include "store/files.h"

#include "formats/ini_text.h"
#include "formats/words.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define DRAFT_MARK ".draft-"
#define DRAFT_ENDING DRAFT_MARK "XXXXXX"

bool path_join(Path *path, const char *folder, const char *name, Problem *problem) {
    const size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    const int size = snprintf(path->text, sizeof path->text, "%s%s%s", folder, slash, name);
    return size < (int)sizeof path->text ||
           problem_set(problem, "the path is too long: %.200s...", path->text);
}

bool path_extend(Path *path, const char *start, const char *ending, Problem *problem) {
    return snprintf(path->text, sizeof path->text, "%s%s", start, ending) <
               (int)sizeof path->text ||
           problem_set(problem, "the path is too long: %.200s...", start);
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && word_is((Word){dot, strlen(dot)}, extension);
}

// With its slash, or "" for the working folder.
static Path folder_of(const char *path) {
    Path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(path_file_name(path) - path), path);
    return folder;
}

bool path_follow_links(Path *path, Problem *problem) {
    enum { LINKS_MOST = 40 };
    for (int i = 0; i < LINKS_MOST; i++) {
        char target[sizeof path->text + 1] = "";
        if (readlink(path->text, target, sizeof target - 1) < 0) {
            return true;
        }
        const Path folder = folder_of(target[0] == '/' ? "" : path->text);
        if (!path_join(path, folder.text, target, problem)) {
            return false;
        }
    }
    return problem_set(problem, "%s: %s", path->text, strerror(ELOOP));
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

// Some file systems cannot sync a folder, and the file has moved either way.
static void sync_folder_of(const char *path) {
    const Path folder = folder_of(path);
    const int descriptor = open(folder.text[0] ? folder.text : ".", O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool file_move(const char *from, const char *to, Problem *problem) {
    if (rename(from, to) != 0) {
        return problem_set(problem, "%s: %s", to, strerror(errno));
    }
    sync_folder_of(to);
    return true;
}

void file_remove(const char *path) {
    unlink(path);
}

bool file_replace(const char *path, const void *bytes, size_t size, Problem *problem) {
    Path target;
    Path draft; // a name of its own, because two copies of the game may be replacing the same file
    if (!path_join(&target, "", path, problem) || !path_follow_links(&target, problem) ||
        !path_extend(&draft, target.text, DRAFT_ENDING, problem)) {
        return false;
    }
    const int descriptor = mkstemp(draft.text);
    if (descriptor < 0) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    struct stat old;
    if (stat(target.text, &old) == 0) {
        fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    const int error = write_and_close(descriptor, bytes, size);
    const bool replaced = (error == 0 || problem_set(problem, "%s: %s", path, strerror(error))) &&
                          file_move(draft.text, target.text, problem);
    if (!replaced) {
        file_remove(draft.text);
    }
    return replaced;
}

static bool is_draft(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strlen(dot) == strlen(DRAFT_ENDING) &&
           strncmp(dot, DRAFT_MARK, strlen(DRAFT_MARK)) == 0;
}

void folder_sweep_drafts(const char *folder) {
    enum { STALE_SECONDS = 60 }; // a younger one may be another process's work in hand
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        Path path;
        struct stat status;
        if (is_draft(entry->d_name) && path_join(&path, folder, entry->d_name, &(Problem){0}) &&
            stat(path.text, &status) == 0 && time(NULL) - status.st_mtime > STALE_SECONDS) {
            file_remove(path.text);
        }
    }
    closedir(listing);
}

bool folder_lock(FolderLock *lock, const char *folder, int patience_ms, Problem *problem) {
    lock->descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->descriptor < 0) {
        return errno == ENOENT || problem_set(problem, "%s: %s", folder, strerror(errno));
    }
    // Where the file system has no such locks, it is better to go without than never to save.
    for (int waited_ms = 0; flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         waited_ms++) {
        if (waited_ms == patience_ms) {
            folder_unlock(lock);
            return problem_set(problem, "%s: another copy of the game has it locked", folder);
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return true;
}

void folder_unlock(FolderLock *lock) {
    if (folder_is_locked(lock)) {
        flock(lock->descriptor, LOCK_UN); // a child process may share the descriptor
        close(lock->descriptor);
        lock->descriptor = -1;
    }
}
