#include "store/record_keeper.h"

#include "store/files.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// It owns the replays in its items.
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
    bool has_records;  // `report` holds records that have not been collected
    int place;         // 0 when the last run is not known to be saved
    Progress progress; // the latest that could be read, with every unsaved change since
    KeeperReport report;
};

static void append(Changes *changes, const RecordChange *items, int count) {
    if (count == 0) {
        return;
    }
    changes->items = realloc(changes->items, (size_t)(changes->count + count) * sizeof *items);
    if (!changes->items) {
        abort(); // a few kilobytes: nothing else could go on either
    }
    memcpy(changes->items + changes->count, items, (size_t)count * sizeof *items);
    changes->count += count;
}

// With no memory for the copy, the run is saved without it.
static ReplayBytes copy_replay(ReplayBytes replay) {
    void *copy = malloc(replay.size);
    return copy ? (ReplayBytes){memcpy(copy, replay.bytes, replay.size), replay.size}
                : (ReplayBytes){0};
}

static void discard(Changes *changes) {
    for (int i = 0; i < changes->count; i++) {
        if (record_change_has_replay(&changes->items[i])) {
            free((void *)changes->items[i].run.replay.bytes);
        }
    }
    free(changes->items);
    *changes = (Changes){0};
}

// What the thread remembers of the last run to end, through later changes such as its naming.
typedef struct {
    int64_t run_id; // 0 if it was not added
    Problem replay_trouble;
} LastRun;

static void save(const char *folder, Changes *unsaved, LastRun *last, Problem *trouble) {
    for (int i = 0; i < unsaved->count; i++) {
        if (record_change_enters_run(&unsaved->items[i])) {
            *last = (LastRun){.run_id = unsaved->items[i].run.entry.run_id};
        } else if (unsaved->items[i].kind == CHANGE_LAST_REPLAY) {
            *last = (LastRun){0};
        }
    }
    Problem problem;
    const SaveResult result = records_save(folder, unsaved->items, unsaved->count, &problem);
    if (result == SAVE_FAILED) {
        *trouble = problem;
        return;
    }
    if (result == SAVE_LACKS_REPLAY) {
        last->replay_trouble = problem;
    }
    discard(unsaved);
}

// Returns whether the records could be read, which they may be even when the save failed.
static bool save_and_read(const char *folder, Changes *unsaved, LastRun *last,
                          KeeperReport *report) {
    *report = (KeeperReport){.records = records_empty()};
    if (folder[0] == '\0') {
        return problem_set(&report->trouble, "there is no home folder to keep them in");
    }
    if (unsaved->count > 0) {
        save(folder, unsaved, last, &report->trouble);
    }
    report->replay_trouble = last->replay_trouble;
    const bool read = records_read(folder, last->run_id, &report->records, &report->trouble);
    report->saving =
        read && unsaved->count == 0 && records_check_writable(folder, &report->trouble);
    return read;
}

static void apply_all(Progress *progress, const Changes *changes) {
    for (int i = 0; i < changes->count; i++) {
        progress_apply(progress, &changes->items[i]);
    }
}

static void publish(RecordKeeper *keeper, const KeeperReport *report, bool read,
                    const Changes *unsaved) {
    keeper->report.saving = report->saving;
    keeper->report.trouble = report->trouble;
    keeper->report.replay_trouble = report->replay_trouble;
    if (read) {
        records_free(&keeper->report.records);
        keeper->report.records = report->records;
        keeper->has_records = true;
        keeper->progress = report->records.progress;
    }
    apply_all(&keeper->progress, unsaved);
    keeper->place = report->records.place;
    keeper->working = keeper->asked;
    pthread_cond_broadcast(&keeper->changed);
}

static void *keep_records(void *context) {
    RecordKeeper *keeper = context;
    Changes unsaved = {0};
    LastRun last_run = {0};
    bool stopping = false;
    pthread_mutex_lock(&keeper->lock);
    while (!stopping) {
        while (!keeper->asked && !keeper->stopping) {
            pthread_cond_wait(&keeper->changed, &keeper->lock);
        }
        apply_all(&keeper->progress, &keeper->inbox); // in case the save works and the read fails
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
        publish(keeper, &report, read, &unsaved);
    }
    pthread_mutex_unlock(&keeper->lock);
    discard(&unsaved);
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
    if (record_change_has_replay(&change)) {
        change.run.replay = copy_replay(change.run.replay);
    }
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
        report->records.progress = keeper->progress;
        report->saving = keeper->report.saving;
        report->trouble = keeper->report.trouble;
        report->replay_trouble = keeper->report.replay_trouble;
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
