// Files and folders on POSIX.
#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int system_errno_for(int code) {
    return code;
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static FileFacts facts_of(const struct stat *status) {
    return (FileFacts){
        .ordinary = S_ISREG(status->st_mode),
        .folder = S_ISDIR(status->st_mode),
        .size = (uint64_t)status->st_size,
        .changed_at = status->st_mtime,
        .changed_nanoseconds = status->st_mtim.tv_nsec,
        .volume = (uint64_t)status->st_dev,
        .number = status->st_ino,
    };
}

bool system_examine(const char *path, FileFacts *facts) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    *facts = facts_of(&status);
    return true;
}

bool system_examine_standard_output(FileFacts *facts) {
    struct stat status;
    if (fstat(STDOUT_FILENO, &status) != 0) {
        return false;
    }
    *facts = facts_of(&status);
    return true;
}

bool system_real_path(const char *path, Path *real) {
    char *text = realpath(path, NULL);
    const bool found = text && path_join(real, "", text, &(Error){0});
    free(text);
    return found;
}

bool system_read_link(const char *path, char *target, size_t size) {
    const ssize_t length = readlink(path, target, size - 1);
    target[length < 0 ? 0 : length] = '\0';
    return length >= 0;
}

bool system_may_write(const char *path) {
    return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0;
}

bool system_list(const char *folder, void (*visit)(void *context, const char *name),
                 void *context) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return false;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        visit(context, entry->d_name);
    }
    closedir(listing);
    return true;
}

FILE *system_open_to_read(const char *path) {
    return fopen(path, "rb");
}

FILE *system_open_to_write(const char *path) {
    return fopen(path, "wb");
}

bool system_claim(const char *path) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (descriptor >= 0) {
        close(descriptor);
    }
    return descriptor >= 0;
}

// Returns 0, or the errno of the first failure.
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

bool system_write_draft(Path *draft, const char *model, const void *bytes, size_t size) {
    const int descriptor = mkstemp(draft->text);
    if (descriptor < 0) {
        return false;
    }
    struct stat old;
    if (stat(model, &old) == 0) {
        fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    const int error = write_and_close(descriptor, bytes, size);
    if (error != 0) {
        unlink(draft->text);
        errno = error;
    }
    return error == 0;
}

// Some file systems cannot sync a folder, and the file has moved either way.
static void sync_folder_of(const char *path) {
    const Path folder = path_folder(path);
    const int descriptor = open(folder.text[0] ? folder.text : ".", O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool system_make_folder(const char *path) {
    if (mkdir(path, 0700) != 0) {
        return false;
    }
    sync_folder_of(path);
    return true;
}

bool system_rename(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    sync_folder_of(to);
    return true;
}

void system_remove(const char *path) {
    unlink(path);
}

static bool try_lock(int descriptor, intptr_t *handle) {
    if (descriptor < 0) {
        return false;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        errno = EWOULDBLOCK;
        return false;
    }
    *handle = descriptor;
    return true;
}

bool system_try_lock_folder(const char *folder, intptr_t *handle) {
    return try_lock(open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC), handle);
}

bool system_try_lock_file(const char *path, intptr_t *handle) {
    return try_lock(open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), handle);
}

void system_unlock(intptr_t handle) {
    flock((int)handle, LOCK_UN); // a child process may share the descriptor
    close((int)handle);
}
