#include "store/record_keeper.h"

#include "store/files.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    RecordChange *items;
    int count;
} Changes;

struct RecordKeeper {
    Path folder;
    pthread_t thread;
    pthread_mutex_t lock; // guards everything below
    pthread_cond_t changed;
    Changes inbox;
    bool asked;   // there is work that the thread has not taken up
    bool working; // there is work that it has not finished
    bool stopping;
    bool has_records; // `report` holds records that have not been collected
    int place;        // 0 when the last run is not known to be saved
    KeeperReport report;
};

static void append(Changes *changes, const RecordChange *items, int count) {
    if (count == 0) {
        return;
    }
    changes->items = realloc(changes->items, (size_t)(changes->count + count) * sizeof *items);
    if (!changes->items) {
        abort(); // a few hundred bytes: nothing else could go on either
    }
    memcpy(changes->items + changes->count, items, (size_t)count * sizeof *items);
    changes->count += count;
}

// Returns whether the records could be read, which they may be even when the save failed.
static bool save_and_read(const char *folder, Changes *unsaved, int64_t *last_run,
                          KeeperReport *report) {
    *report = (KeeperReport){.records = records_empty()};
    if (folder[0] == '\0') {
        return problem_set(&report->trouble, "there is no home folder to keep them in");
    }
    for (int i = 0; i < unsaved->count; i++) {
        if (unsaved->items[i].kind == CHANGE_ADD_RUN) {
            *last_run = unsaved->items[i].run.entry.run_id;
        }
    }
    if (unsaved->count > 0 &&
        records_write(folder, unsaved->items, unsaved->count, &report->trouble)) {
        unsaved->count = 0;
    }
    const bool read = records_read(folder, *last_run, &report->records, &report->trouble);
    report->saving =
        read && unsaved->count == 0 && records_check_writable(folder, &report->trouble);
    return read;
}

static void publish(RecordKeeper *keeper, const KeeperReport *report, bool read) {
    keeper->report.saving = report->saving;
    keeper->report.trouble = report->trouble;
    if (read) {
        records_free(&keeper->report.records);
        keeper->report.records = report->records;
        keeper->has_records = true;
    }
    keeper->place = report->records.place;
    keeper->working = keeper->asked;
    pthread_cond_broadcast(&keeper->changed);
}

static void *keep_records(void *context) {
    RecordKeeper *keeper = context;
    Changes unsaved = {0};
    int64_t last_run = 0;
    bool stopping = false;
    pthread_mutex_lock(&keeper->lock);
    while (!stopping) {
        while (!keeper->asked && !keeper->stopping) {
            pthread_cond_wait(&keeper->changed, &keeper->lock);
        }
        append(&unsaved, keeper->inbox.items, keeper->inbox.count);
        keeper->inbox.count = 0;
        keeper->asked = false;
        stopping = keeper->stopping;
        if (stopping && unsaved.count == 0) {
            break;
        }
        pthread_mutex_unlock(&keeper->lock);
        KeeperReport report;
        const bool read = save_and_read(keeper->folder.text, &unsaved, &last_run, &report);
        pthread_mutex_lock(&keeper->lock);
        publish(keeper, &report, read);
    }
    pthread_mutex_unlock(&keeper->lock);
    free(unsaved.items);
    return NULL;
}

RecordKeeper *record_keeper_start(const char *folder, Problem *problem) {
    RecordKeeper *keeper = malloc(sizeof *keeper);
    if (!keeper) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    *keeper = (RecordKeeper){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .asked = true,
        .working = true,
    };
    const bool started = path_join(&keeper->folder, "", folder, problem) &&
                         (pthread_create(&keeper->thread, NULL, keep_records, keeper) == 0 ||
                          problem_set(problem, "cannot start a thread for the records"));
    if (!started) {
        free(keeper);
        return NULL;
    }
    return keeper;
}

void record_keeper_stop(RecordKeeper *keeper) {
    if (!keeper) {
        return;
    }
    pthread_mutex_lock(&keeper->lock);
    keeper->stopping = true;
    pthread_cond_broadcast(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
    pthread_join(keeper->thread, NULL);
    records_free(&keeper->report.records);
    free(keeper->inbox.items);
    free(keeper);
}

void record_keeper_change(RecordKeeper *keeper, RecordChange change) {
    pthread_mutex_lock(&keeper->lock);
    append(&keeper->inbox, &change, 1);
    keeper->asked = true;
    keeper->working = true;
    pthread_cond_broadcast(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
}

bool record_keeper_poll(RecordKeeper *keeper, KeeperReport *report) {
    pthread_mutex_lock(&keeper->lock);
    const bool done = !keeper->working;
    if (done && keeper->has_records) {
        records_free(&report->records);
        report->records = keeper->report.records;
        keeper->report.records = records_empty();
        keeper->has_records = false;
    }
    if (done) {
        report->records.place = keeper->place;
        report->saving = keeper->report.saving;
        report->trouble = keeper->report.trouble;
    }
    pthread_mutex_unlock(&keeper->lock);
    return done;
}

void record_keeper_wait(RecordKeeper *keeper) {
    pthread_mutex_lock(&keeper->lock);
    while (keeper->working) {
        pthread_cond_wait(&keeper->changed, &keeper->lock);
    }
    pthread_mutex_unlock(&keeper->lock);
}
