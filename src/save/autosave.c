#include "save/autosave.h"

#include <stdlib.h>

struct GameFile {
    const char *data_folder;
    int64_t id;
    Lock lock;
    Error trouble;
    bool told; // of the trouble
};

typedef struct {
    GameFile *file;
    Bytes replay;
} Write;

bool autosave_open(Autosave *autosave, const char *data_folder, Error *error) {
    *autosave = (Autosave){worker_start(error), data_folder, NULL};
    return autosave->worker != NULL;
}

void autosave_close(Autosave *autosave) {
    autosave_release(autosave);
    worker_stop(autosave->worker);
    autosave->worker = NULL;
}

void autosave_begin(Autosave *autosave, int64_t id) {
    autosave->file = allocate(sizeof *autosave->file);
    *autosave->file = (GameFile){autosave->data_folder, .id = id};
}

Replay *autosave_claim(Autosave *autosave, int64_t id, Error *error) {
    worker_wait(autosave->worker, FOR_EVER); // it may be the game that was just let go
    autosave_begin(autosave, id);
    Replay *replay = unfinished_claim(autosave->data_folder, id, &autosave->file->lock, error);
    if (!replay) {
        autosave_release(autosave);
    }
    return replay;
}

static void write_job(void *context) {
    Write *write = context;
    GameFile *file = write->file;
    Error error;
    if (!unfinished_write(file->data_folder, file->id, &file->lock, &write->replay, &error)) {
        file->trouble = error;
    }
    bytes_free(&write->replay);
    free(write);
}

void autosave_write(Autosave *autosave, const Bytes *replay) {
    if (autosave->file && autosave->data_folder[0] != '\0' && replay->size > 0) {
        Write *write = allocate(sizeof *write);
        *write = (Write){autosave->file, bytes_copy(replay->data, replay->size)};
        worker_post(autosave->worker, write_job, write);
    }
}

bool autosave_is_ready(Autosave *autosave) {
    return worker_is_idle(autosave->worker);
}

bool autosave_take_trouble(Autosave *autosave, Error *trouble) {
    GameFile *file = autosave->file;
    if (!file || !autosave_is_ready(autosave) || file->told || file->trouble.text[0] == '\0') {
        return false;
    }
    *trouble = file->trouble;
    file->told = true;
    return true;
}

static void release_job(void *context) {
    GameFile *file = context;
    lock_release(&file->lock);
    free(file);
}

void autosave_release(Autosave *autosave) {
    if (autosave->file) {
        worker_post(autosave->worker, release_job, autosave->file);
        autosave->file = NULL;
    }
}
