#include "save/settings_file.h"

#include "base/files.h"
#include "base/worker.h"
#include "content/ini_text.h"

#include <stdlib.h>
#include <string.h>

enum { GATHER_MS = 250, RETRY_MS = 2000 };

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

struct SettingsFile {
    Worker *worker;
    Settings wanted;
    int64_t due_at; // for the next save, or 0 if there is nothing to save
    // The rest is the worker's, unless that is idle.
    Path path;
    Settings saved; // the game's own at the last good save, whatever others wrote to the file
    Settings sent;
    Error trouble; // empty after a good save
    bool trouble_is_news;
};

static void save(void *context) {
    SettingsFile *file = context;
    Error error;
    if (settings_save(file->path.text, &file->saved, &file->sent, &error)) {
        file->saved = file->sent;
        file->trouble.text[0] = '\0';
        file->trouble_is_news = false;
    } else if (strcmp(error.text, file->trouble.text) != 0) {
        file->trouble = error;
        file->trouble_is_news = true;
    }
}

static void start_saving(SettingsFile *file) {
    file->sent = file->wanted;
    file->due_at = 0;
    worker_post(file->worker, save, file);
}

SettingsFile *settings_file_open(const char *path, Settings *settings,
                                 SettingsComplaints *complaints) {
    settings_load(path, settings, complaints);
    SettingsFile *file = allocate(sizeof *file);
    file->saved = file->wanted = *settings;
    if (path_join(&file->path, "", path, &file->trouble)) {
        file->worker = worker_start(&file->trouble);
    }
    if (!file->worker) {
        free(file);
        return NULL;
    }
    return file;
}

void settings_file_keep(SettingsFile *file, const Settings *settings) {
    file->wanted = *settings;
    if (!worker_is_idle(file->worker)) {
        return;
    }
    if (settings_equal(&file->saved, settings)) {
        file->due_at = 0;
    } else if (file->due_at == 0) {
        file->due_at = milliseconds_now() + (file->trouble.text[0] == '\0' ? GATHER_MS : RETRY_MS);
    } else if (milliseconds_now() >= file->due_at) {
        start_saving(file);
    }
}

bool settings_file_take_trouble(SettingsFile *file, Error *trouble) {
    const bool news = file && worker_is_idle(file->worker) && file->trouble_is_news;
    if (news) {
        *trouble = file->trouble;
        file->trouble_is_news = false;
    }
    return news;
}

void settings_file_flush(SettingsFile *file) {
    if (!file) {
        return;
    }
    worker_wait(file->worker, FOR_EVER);
    if (!settings_equal(&file->saved, &file->wanted)) {
        start_saving(file);
        worker_wait(file->worker, FOR_EVER);
    }
}

void settings_file_close(SettingsFile *file) {
    if (file) {
        settings_file_flush(file);
        worker_stop(file->worker);
        free(file);
    }
}
