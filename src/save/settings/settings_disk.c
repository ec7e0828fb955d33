// Loading and saving the settings, on the caller's thread.
#include "base/files.h"
#include "content/ini_text.h"
#include "save/settings_file.h"

void settings_load(const char *path, Settings *settings, SettingsComplaints *complaints) {
    *settings = settings_default();
    *complaints = (SettingsComplaints){0};
    if (file_is_missing(path)) {
        return;
    }
    File file;
    Error cause;
    if (file_fetch(&file, path, INI_BYTES_MAX, &cause)) {
        settings_text_read(file_document(&file), settings, complaints);
    } else {
        settings_complaints_refuse(complaints, path, cause);
    }
    file_free(&file);
}

static bool rewrite(const char *path, const Settings *before, const Settings *after, Error *error) {
    File file = {0};
    Bytes bytes = {0};
    const bool drafted =
        file_is_missing(path)
            ? settings_text_write(after, &bytes, error)
            : file_read(&file, path, INI_BYTES_MAX, error) &&
                  settings_text_update(file_document(&file), before, after, &bytes, error);
    // A rename would get past a read-only file.
    const bool saved = drafted && path_check_writable(path, error) &&
                       file_replace(path, bytes.data, bytes.size, error);
    bytes_free(&bytes);
    file_free(&file);
    return saved;
}

bool settings_save(const char *path, const Settings *before, const Settings *after, Error *error) {
    enum { PATIENCE_MS = 5000 };
    if (path[0] == '\0') {
        return error_set(error, "there is no home folder to keep them in");
    }
    Path real;
    if (!path_join(&real, "", path, error) || !path_follow_links(&real, error)) {
        return false;
    }
    // The lock is the folder's, because each save puts a new file in the old one's place.
    const Path above = path_folder(real.text);
    const char *folder = above.text[0] != '\0' ? above.text : ".";
    Lock lock;
    if (!folder_make(folder, error) || !folder_lock(&lock, folder, PATIENCE_MS, error)) {
        return false;
    }
    const bool saved = rewrite(real.text, before, after, error);
    lock_release(&lock);
    return saved;
}
