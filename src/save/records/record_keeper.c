#include "save/record_keeper.h"

#include "base/files.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RETRY_FIRST_MS = 250, RETRY_MAX_MS = 16000 };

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
    bool asked;    // there is a read or a change that the thread has not taken up
    bool working;  // there is one that it has not finished
    bool checking; // there is a check that it has not finished
    bool stopping;
    bool has_records;  // `report` holds records that have not been collected
    int place;         // 0 when the last run is not known to be saved
    Progress progress; // the latest that could be read, with every unsaved change since
    KeeperReport report;
};

// What only the thread touches.
typedef struct {
    const char *folder;
    Changes unsaved;
    int64_t last_run_id;  // of the last run to end; 0 if it was not added
    Error replay_trouble; // of that run
    Upkeep upkeep;
    bool owes_repair;
    bool told_of_backup;
    int retry_ms; // 0 while all is well
} Desk;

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

static bool save(Desk *desk, Error *trouble) {
    Changes *unsaved = &desk->unsaved;
    for (int i = 0; i < unsaved->count; i++) {
        const RecordChange *change = &unsaved->items[i];
        if (record_change_enters_run(change) || change->kind == CHANGE_LAST_REPLAY) {
            desk->last_run_id = record_change_enters_run(change) ? change->run.entry.run_id : 0;
            desk->replay_trouble = (Error){0};
        }
    }
    Error error;
    Upkeep upkeep = desk->upkeep; // a pointer into the desk would hide `unsaved` from the analyser
    const SaveResult result =
        records_save(desk->folder, unsaved->items, unsaved->count, &upkeep, &error);
    desk->upkeep = upkeep;
    if (result == SAVE_FAILED) {
        *trouble = error;
        return false;
    }
    if (result == SAVE_LACKS_REPLAY) {
        desk->replay_trouble = error;
    }
    discard(unsaved);
    return true;
}

static bool read_or_repair(Desk *desk, Records *records, Error *trouble) {
    return records_read(desk->folder, desk->last_run_id, records, trouble) ||
           (records_need_repair(desk->folder) &&
            records_repair(desk->folder, &desk->upkeep, trouble) &&
            records_read(desk->folder, desk->last_run_id, records, trouble));
}

static void watch_backup(Desk *desk) {
    const Error *trouble = &desk->upkeep.backup_trouble;
    const bool behind = trouble->text[0] != '\0';
    if (behind && !desk->told_of_backup) {
        Error sentence;
        error_set(&sentence, "Your records have no up-to-date backup: %s", trouble->text);
        news_add(&desk->upkeep.news, &sentence);
    }
    desk->told_of_backup = behind;
    desk->owes_repair = desk->owes_repair || behind;
}

// The records may be read even when the save fails. A repair waits until nobody is waiting for us.
static void do_round(Desk *desk, bool at_leisure, KeeperReport *report) {
    *report = (KeeperReport){.records = records_empty()};
    Error *trouble = &report->trouble;
    if (desk->folder[0] == '\0') {
        error_set(trouble, "there is no home folder to keep them in");
        return;
    }
    bool fit = desk->unsaved.count == 0 || save(desk, trouble);
    if (fit && at_leisure && desk->owes_repair) {
        fit = records_repair(desk->folder, &desk->upkeep, trouble);
        desk->owes_repair = !fit;
    }
    report->ever_read = read_or_repair(desk, &report->records, trouble);
    report->saving = fit && report->ever_read && records_check_writable(desk->folder, trouble);
    if (report->saving) {
        watch_backup(desk);
    }
    desk->retry_ms = report->saving && !desk->owes_repair
                         ? 0
                         : int_clamp(2 * desk->retry_ms, RETRY_FIRST_MS, RETRY_MAX_MS);
}

static void apply_all(Progress *progress, const Changes *changes) {
    for (int i = 0; i < changes->count; i++) {
        progress_apply(progress, &changes->items[i]);
    }
}

static void publish(RecordKeeper *keeper, const KeeperReport *report, Desk *desk) {
    keeper->report.saving = report->saving;
    keeper->report.trouble = report->trouble;
    keeper->report.replay_trouble = desk->replay_trouble;
    news_pass_on(&desk->upkeep.news, &keeper->report.news);
    if (report->ever_read) {
        records_free(&keeper->report.records);
        keeper->report.records = report->records;
        keeper->report.ever_read = true;
        keeper->has_records = true;
        keeper->progress = report->records.progress;
    }
    apply_all(&keeper->progress, &desk->unsaved);
    keeper->place = report->records.place;
    keeper->working = keeper->asked;
    pthread_cond_broadcast(&keeper->changed);
}

static struct timespec time_after(int milliseconds) {
    enum { MILLION = 1000000, BILLION = 1000000000 };
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const int64_t nanoseconds = now.tv_nsec + (int64_t)milliseconds * MILLION;
    return (struct timespec){now.tv_sec + (time_t)(nanoseconds / BILLION),
                             (long)(nanoseconds % BILLION)};
}

static void wait_for_work(RecordKeeper *keeper, int retry_ms) {
    const struct timespec retry_at = time_after(retry_ms);
    int timed_out = 0;
    while (!keeper->asked && !keeper->checking && !keeper->stopping && !timed_out) {
        timed_out = retry_ms > 0
                        ? pthread_cond_timedwait(&keeper->changed, &keeper->lock, &retry_at)
                        : pthread_cond_wait(&keeper->changed, &keeper->lock);
    }
}

static void *keep_records(void *context) {
    RecordKeeper *keeper = context;
    Desk desk = {.folder = keeper->folder.text};
    bool stopping = false;
    pthread_mutex_lock(&keeper->lock);
    while (!stopping) {
        wait_for_work(keeper, desk.retry_ms);
        apply_all(&keeper->progress, &keeper->inbox); // in case the save works and the read fails
        append(&desk.unsaved, keeper->inbox.items, keeper->inbox.count);
        keeper->inbox.count = 0;
        stopping = keeper->stopping;
        const bool at_leisure = !keeper->asked || stopping;
        const bool checking = keeper->checking && at_leisure;
        keeper->asked = false;
        desk.owes_repair = desk.owes_repair || checking;
        if (stopping && desk.unsaved.count == 0 && !checking && !desk.told_of_backup) {
            break;
        }
        pthread_mutex_unlock(&keeper->lock);
        KeeperReport report;
        do_round(&desk, at_leisure, &report);
        pthread_mutex_lock(&keeper->lock);
        keeper->checking = keeper->checking && !checking;
        publish(keeper, &report, &desk);
    }
    pthread_mutex_unlock(&keeper->lock);
    discard(&desk.unsaved);
    return NULL;
}

RecordKeeper *record_keeper_start(const char *folder, Error *error) {
    RecordKeeper *keeper = malloc(sizeof *keeper);
    if (!keeper) {
        error_set(error, "out of memory");
        return NULL;
    }
    *keeper = (RecordKeeper){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .asked = true,
        .working = true,
    };
    const bool started = path_join(&keeper->folder, "", folder, error) &&
                         (pthread_create(&keeper->thread, NULL, keep_records, keeper) == 0 ||
                          error_set(error, "cannot start a thread for the records"));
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

void record_keeper_check(RecordKeeper *keeper) {
    pthread_mutex_lock(&keeper->lock);
    keeper->checking = true;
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
        report->ever_read = keeper->report.ever_read;
        report->saving = keeper->report.saving;
        report->trouble = keeper->report.trouble;
        report->replay_trouble = keeper->report.replay_trouble;
        news_pass_on(&keeper->report.news, &report->news);
    }
    pthread_mutex_unlock(&keeper->lock);
    return done;
}

void record_keeper_wait(RecordKeeper *keeper) {
    pthread_mutex_lock(&keeper->lock);
    while (keeper->working || keeper->checking) {
        pthread_cond_wait(&keeper->changed, &keeper->lock);
    }
    pthread_mutex_unlock(&keeper->lock);
}

void record_keeper_wait_at_most(RecordKeeper *keeper, int milliseconds) {
    const struct timespec end = time_after(milliseconds);
    int timed_out = 0;
    pthread_mutex_lock(&keeper->lock);
    while (keeper->working && !timed_out) {
        timed_out = pthread_cond_timedwait(&keeper->changed, &keeper->lock, &end);
    }
    pthread_mutex_unlock(&keeper->lock);
}
