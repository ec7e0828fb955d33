// Folders and whole files.
#pragma once

#include "base/document.h"
#include "base/path.h"

typedef struct {
    Path path;
    char *bytes; // followed by a zero byte
    size_t size;
} File;

// While the path is a symbolic link, makes it the link's target, which need not exist.
bool path_follow_links(Path *path, Error *error);

// One absolute path for every way of writing this one, whether or not its file and folders exist
// yet. A path that can lead nowhere, such as a loop of links, is given back as it is.
Path path_resolved(const char *path);

bool file_exists(const char *path);

// A file that is merely out of reach is not missing.
bool file_is_missing(const char *path);

// Makes the folder and any above it that are missing.
bool folder_make(const char *folder, Error *error);

// Whether the file or folder could be written to, or made if it is missing. Touches nothing.
bool path_check_writable(const char *path, Error *error);

// Refuses a file of more than `bytes_max` without reading it. Free the file even on failure.
bool file_read(File *file, const char *path, size_t bytes_max, Error *error);
void file_free(File *file);

// One that ships with the game, by its path in the assets folder: "fonts/text.ttf".
bool file_read_asset(File *file, const char *asset_folder, const char *name, Error *error);

// As file_read, but an error gives the cause without the path.
bool file_fetch(File *file, const char *path, size_t bytes_max, Error *error);

// Writes beside the path and then renames, so that a reader, or a crash, finds the old file or the
// new one and never a part. It writes through a symbolic link, and keeps the old file's
// permissions. Only its owner can read a file that is new.
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);

// For a path that was typed. It refuses a device or a link, which renaming over would destroy.
bool file_replace_ordinary(const char *path, const void *bytes, size_t size, Error *error);

// Makes the folder if need be, and in it a file called `stem` and `extension`, or "stem (2)" and so
// on if another has that name. If that other has the same bytes, it will do. Any stem is safe.
bool file_add(const char *folder, const char *stem, const char *extension, Document contents,
              Path *added, Error *error);

bool file_has_contents(const char *path, Document contents);
bool file_starts_with(const char *path, const void *start, size_t size);

// Removes what a file_replace that was killed has left in the folder, once that is a minute old.
void folder_sweep_drafts(const char *folder);

// Over any file that is there, and synced to the disk.
bool file_move(const char *from, const char *to, Error *error);

void file_remove(const char *path);

// Keeps out other threads and processes that ask for it, and dies with its process.
typedef struct {
    bool held;
    intptr_t handle;
} Lock;

// Creates nothing but, on Windows, a hidden file. For a missing folder it succeeds and locks
// nothing.
bool folder_lock(Lock *lock, const char *folder, int patience_ms, Error *error);

// Makes the file if need be. If its folder is missing it succeeds and locks nothing.
bool file_lock(Lock *lock, const char *path, int patience_ms, Error *error);

void lock_release(Lock *lock);

static inline Document file_document(const File *file) {
    return (Document){file->path.text, file->bytes, file->size};
}
