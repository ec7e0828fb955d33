#include "base/files.h"

#include "base/safe_text.h"
#include "base/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define DRAFT_MARK ".draft-"
#define DRAFT_ENDING DRAFT_MARK "XXXXXX"

bool path_follow_links(Path *path, Error *error) {
    enum { LINKS_MAX = 40 };
    for (int i = 0; i < LINKS_MAX; i++) {
        char text[sizeof path->text + 1];
        if (!system_read_link(path->text, text, sizeof text)) {
            return true;
        }
        Path target;
        if (!path_join(&target, "", text, error)) {
            return false;
        }
        const Path folder = path_folder(system_root_length(&target) > 0 ? "" : path->text);
        if (!path_join(path, folder.text, target.text, error)) {
            return false;
        }
    }
    return error_set(error, "%s: %s", path->text, strerror(ELOOP));
}

static void drop_last_name(Path *path) {
    const size_t length = (size_t)(path_file_name(path->text) - path->text);
    const size_t root_length = system_root_length(path);
    path->text[length > root_length ? length - 1 : root_length] = '\0';
}

// `path` has no links in it, so its parent is the one that it spells.
static bool step_to(Path *path, const char *name) {
    const Path folder = *path;
    if (strcmp(name, "..") == 0) {
        drop_last_name(path);
        return true;
    }
    return strcmp(name, ".") == 0 || path_join(path, folder.text, name, &(Error){0});
}

// Leaves the real path of as much as exists, and puts each name after that in `missing`, with a
// slash.
static bool split_at_missing(Path *path, Path *missing) {
    enum { STEPS_MAX = 64 };
    for (int i = 0; i < STEPS_MAX && path_follow_links(path, &(Error){0}); i++) {
        const Path typed = *path;
        const Path later = *missing;
        if (system_real_path(typed.text[0] != '\0' ? typed.text : ".", path)) {
            return true;
        }
        if (!path_join(missing, path_file_name(typed.text), later.text, &(Error){0})) {
            return false;
        }
        *path = typed;
        drop_last_name(path);
    }
    return false;
}

Path path_resolved(const char *path) {
    Path typed;
    Path missing = {""};
    bool resolved = path_join(&typed, "", path, &(Error){0});
    Path real = typed;
    resolved = resolved && split_at_missing(&real, &missing);
    char *name = missing.text;
    for (char *slash = strchr(name, '/'); resolved && slash; slash = strchr(name, '/')) {
        *slash = '\0';
        resolved = step_to(&real, name);
        name = slash + 1;
    }
    system_spell_plainly(&real);
    return resolved ? real : typed;
}

static bool make_one_folder(const char *path, Error *error) {
    FileFacts facts;
    if (system_examine(path, &facts)) {
        return facts.folder || error_set(error, "%s: not a folder", path);
    }
    return system_make_folder(path) || errno == EEXIST ||
           error_set(error, "%s: %s", path, strerror(errno));
}

bool file_exists(const char *path) {
    return system_examine(path, &(FileFacts){0});
}

bool file_is_missing(const char *path) {
    return !file_exists(path) && (errno == ENOENT || errno == ENOTDIR);
}

bool folder_make(const char *folder, Error *error) {
    Path path;
    if (folder[0] == '\0') {
        return error_set(error, "there is no folder to write in");
    }
    if (!path_join(&path, folder, "", error)) {
        return false;
    }
    char *below_root = path.text + system_root_length(&path);
    for (char *slash = strchr(below_root, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!make_one_folder(path.text, error)) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

bool path_check_writable(const char *path, Error *error) {
    Path nearest;
    if (!path_join(&nearest, "", path, error)) {
        return false;
    }
    const size_t root_length = system_root_length(&nearest);
    while (!system_may_write(nearest.text)) {
        char *slash = strrchr(nearest.text + root_length, '/');
        if (errno != ENOENT) {
            return error_set(error, "%s: %s", nearest.text, strerror(errno));
        }
        if (!slash) {
            Path top = nearest;
            top.text[root_length] = '\0';
            return system_may_write(root_length > 0 ? top.text : ".") ||
                   error_set(error, "%s: %s", nearest.text, strerror(errno));
        }
        *slash = '\0';
    }
    return true;
}

bool file_fetch(File *file, const char *path, size_t bytes_max, Error *error) {
    *file = (File){0};
    FileFacts facts;
    if (!path_join(&file->path, "", path, error)) {
        return false;
    }
    if (!system_examine(path, &facts)) {
        return error_set(error, "%s", strerror(errno));
    }
    if (!facts.ordinary) {
        return error_set(error, "not an ordinary file");
    }
    if (facts.size > bytes_max) {
        return error_set(error, "the file is larger than %zu bytes", bytes_max);
    }
    FILE *stream = system_open_to_read(path);
    if (!stream) {
        return error_set(error, "%s", strerror(errno));
    }
    file->bytes = malloc((size_t)facts.size + 1);
    if (file->bytes) {
        file->size = fread(file->bytes, 1, (size_t)facts.size, stream);
        file->bytes[file->size] = '\0';
    }
    const bool whole = file->bytes && !ferror(stream);
    const int code = errno;
    fclose(stream);
    return whole || error_set(error, "%s", strerror(code));
}

bool file_read(File *file, const char *path, size_t bytes_max, Error *error) {
    *file = (File){0};
    return path_join(&file->path, "", path, error) &&
           (file_fetch(file, path, bytes_max, error) || error_locate(error, path, 0));
}

bool file_read_asset(File *file, const char *asset_folder, const char *name, Error *error) {
    enum { ASSET_BYTES_MAX = 16 * 1024 * 1024 };
    Path path;
    *file = (File){0};
    return path_join(&path, asset_folder, name, error) &&
           file_read(file, path.text, ASSET_BYTES_MAX, error);
}

void file_free(File *file) {
    free(file->bytes);
    file->bytes = NULL;
}

bool file_move(const char *from, const char *to, Error *error) {
    return system_rename(from, to) || error_set(error, "%s: %s", to, strerror(errno));
}

void file_remove(const char *path) {
    system_remove(path);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    Path target;
    Path draft; // a name of its own, because two copies of the game may be replacing the same file
    if (!path_join(&target, "", path, error) || !path_follow_links(&target, error) ||
        !path_extend(&draft, target.text, DRAFT_ENDING, error)) {
        return false;
    }
    if (!system_write_draft(&draft, target.text, bytes, size)) {
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    const bool replaced = file_move(draft.text, target.text, error);
    if (!replaced) {
        file_remove(draft.text);
    }
    return replaced;
}

bool file_has_contents(const char *path, Document contents) {
    File file;
    const bool same = file_fetch(&file, path, contents.size, &(Error){0}) &&
                      file.size == contents.size &&
                      memcmp(file.bytes, contents.bytes, file.size) == 0;
    file_free(&file);
    return same;
}

// It is the same on every system, since files are passed on.
static Path name_for(const char *stem, int number, const char *extension) {
    enum { STEM_SIZE = 200 };
    char safe[STEM_SIZE];
    char suffix[16] = "";
    Path name;
    safe_text_copy(stem + strspn(stem, ". "), safe, sizeof safe);
    for (char *bad = safe; (bad = strpbrk(bad, "/\\:*?\"<>|"));) {
        *bad = '_';
    }
    if (number > 1) {
        snprintf(suffix, sizeof suffix, " (%d)", number);
    }
    snprintf(name.text, sizeof name.text, "%s%s%s", safe[0] && safe[0] != '.' ? safe : "untitled",
             suffix, extension);
    return name;
}

bool file_add(const char *folder, const char *stem, const char *extension, Document contents,
              Path *added, Error *error) {
    enum { NAMESAKES_MAX = 999 };
    if (!folder_make(folder, error)) {
        return false;
    }
    for (int number = 1; number <= NAMESAKES_MAX; number++) {
        if (!path_join(added, folder, name_for(stem, number, extension).text, error)) {
            return false;
        }
        // Making the file is what claims the name, even against another copy of the game.
        if (system_claim(added->text)) {
            const bool written = file_replace(added->text, contents.bytes, contents.size, error);
            if (!written) {
                file_remove(added->text);
            }
            return written;
        }
        if (errno != EEXIST) {
            return error_set(error, "%s: %s", added->text, strerror(errno));
        }
        if (file_has_contents(added->text, contents)) {
            return true;
        }
    }
    return error_set(error, "too many files have that name");
}

static bool is_draft(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strlen(dot) == strlen(DRAFT_ENDING) &&
           strncmp(dot, DRAFT_MARK, strlen(DRAFT_MARK)) == 0;
}

static void remove_if_stale_draft(void *context, const char *name) {
    enum { STALE_SECONDS = 60 }; // a younger one may be another process's work in hand
    const char *const *folder = context;
    Path path;
    FileFacts facts;
    if (is_draft(name) && path_join(&path, *folder, name, &(Error){0}) &&
        system_examine(path.text, &facts) && time(NULL) - facts.changed_at > STALE_SECONDS) {
        file_remove(path.text);
    }
}

void folder_sweep_drafts(const char *folder) {
    system_list(folder, remove_if_stale_draft, &folder);
}

// Counting naps would not do: on Windows the shortest can be 16 ms.
static bool take_lock(Lock *lock, bool (*try_lock)(const char *, intptr_t *), const char *path,
                      int patience_ms, Error *error) {
    *lock = (Lock){0};
    const int64_t give_up_at = milliseconds_now() + patience_ms;
    while (!try_lock(path, &lock->handle)) {
        if (errno != EWOULDBLOCK) {
            return errno == ENOENT || error_set(error, "%s: %s", path, strerror(errno));
        }
        if (milliseconds_now() >= give_up_at) {
            return error_set(error, "%s: another copy of the game has it locked", path);
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    lock->held = true;
    return true;
}

bool folder_lock(Lock *lock, const char *folder, int patience_ms, Error *error) {
    return take_lock(lock, system_try_lock_folder, folder, patience_ms, error);
}

bool file_lock(Lock *lock, const char *path, int patience_ms, Error *error) {
    return take_lock(lock, system_try_lock_file, path, patience_ms, error);
}

void lock_release(Lock *lock) {
    if (lock->held) {
        system_unlock(lock->handle);
        lock->held = false;
    }
}

bool file_starts_with(const char *path, const void *start, size_t size) {
    // Opening a pipe would wait for its writer.
    FileFacts facts;
    FILE *stream =
        system_examine(path, &facts) && facts.ordinary ? system_open_to_read(path) : NULL;
    size_t same = 0;
    while (stream && same < size && getc(stream) == ((const unsigned char *)start)[same]) {
        same++;
    }
    if (stream) {
        fclose(stream);
    }
    return same == size;
}

bool file_replace_ordinary(const char *path, const void *bytes, size_t size, Error *error) {
    Path target;
    FileFacts facts;
    if (system_read_link(path, target.text, sizeof target.text) ||
        (system_examine(path, &facts) && !facts.ordinary)) {
        return error_set(error, "%s: not an ordinary file", path);
    }
    return file_replace(path, bytes, size, error);
}
