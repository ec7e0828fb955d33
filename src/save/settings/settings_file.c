#include "save/settings_file.h"

#include "base/files.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GATHER_MS = 250, RETRY_MS = 2000 };

struct SettingsFile {
    Path path;
    pthread_t thread;
    pthread_mutex_t lock; // guards everything below
    pthread_cond_t changed;
    Settings saved; // the game's own at the last good save, whatever others wrote to the file
    Settings wanted;
    bool flushing; // someone is waiting for a save that has not begun
    bool saving;
    bool stopping;
    Error trouble; // empty after a good save
    bool trouble_is_news;
};

static bool has_work(const SettingsFile *file) {
    return !settings_equal(&file->saved, &file->wanted);
}

static void pause_unless_flushing(SettingsFile *file, int milliseconds) {
    struct timespec until = {0};
    clock_gettime(CLOCK_REALTIME, &until);
    const int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * 1000000;
    until.tv_sec += nanoseconds / 1000000000;
    until.tv_nsec = (long)(nanoseconds % 1000000000);
    while (!file->flushing && !file->stopping &&
           pthread_cond_timedwait(&file->changed, &file->lock, &until) == 0) {
    }
}

// Lets go of the lock while it is at the disk.
static void save(SettingsFile *file) {
    const Settings before = file->saved;
    const Settings after = file->wanted;
    Error error;
    file->saving = true;
    pthread_mutex_unlock(&file->lock);
    const bool saved = settings_save(file->path.text, &before, &after, &error);
    pthread_mutex_lock(&file->lock);
    file->saving = false;
    if (saved) {
        file->saved = after;
        file->trouble.text[0] = '\0';
        file->trouble_is_news = false;
    } else if (strcmp(error.text, file->trouble.text) != 0) {
        file->trouble = error;
        file->trouble_is_news = true;
    }
}

static void *keep_settings(void *context) {
    SettingsFile *file = context;
    pthread_mutex_lock(&file->lock);
    while (!file->stopping) {
        if (!has_work(file) && !file->flushing) {
            pthread_cond_wait(&file->changed, &file->lock);
            continue;
        }
        pause_unless_flushing(file, file->trouble.text[0] == '\0' ? GATHER_MS : RETRY_MS);
        file->flushing = false;
        if (has_work(file) && !file->stopping) {
            save(file);
        }
        pthread_cond_broadcast(&file->changed);
    }
    pthread_mutex_unlock(&file->lock);
    return NULL;
}

SettingsFile *settings_file_open(const char *path, Settings *settings,
                                 SettingsComplaints *complaints) {
    settings_load(path, settings, complaints);
    SettingsFile *file = malloc(sizeof *file);
    if (!file) {
        return NULL;
    }
    *file = (SettingsFile){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .saved = *settings,
        .wanted = *settings,
    };
    if (!path_join(&file->path, "", path, &file->trouble) ||
        pthread_create(&file->thread, NULL, keep_settings, file) != 0) {
        free(file);
        return NULL;
    }
    return file;
}

void settings_file_keep(SettingsFile *file, const Settings *settings) {
    if (!file) {
        return;
    }
    pthread_mutex_lock(&file->lock);
    if (!settings_equal(&file->wanted, settings)) {
        file->wanted = *settings;
        pthread_cond_broadcast(&file->changed);
    }
    pthread_mutex_unlock(&file->lock);
}

bool settings_file_take_trouble(SettingsFile *file, Error *trouble) {
    if (!file) {
        return false;
    }
    pthread_mutex_lock(&file->lock);
    const bool news = file->trouble_is_news;
    if (news) {
        *trouble = file->trouble;
        file->trouble_is_news = false;
    }
    pthread_mutex_unlock(&file->lock);
    return news;
}

void settings_file_flush(SettingsFile *file) {
    if (!file) {
        return;
    }
    pthread_mutex_lock(&file->lock);
    file->flushing = true;
    pthread_cond_broadcast(&file->changed);
    while (file->flushing || file->saving) {
        pthread_cond_wait(&file->changed, &file->lock);
    }
    pthread_mutex_unlock(&file->lock);
}

void settings_file_close(SettingsFile *file) {
    if (!file) {
        return;
    }
    settings_file_flush(file);
    pthread_mutex_lock(&file->lock);
    file->stopping = true;
    pthread_cond_broadcast(&file->changed);
    pthread_mutex_unlock(&file->lock);
    pthread_join(file->thread, NULL);
    free(file);
}
