#include "save/records.h"

#include "changes.h"
#include "repair.h"
#include "replay_shelf.h"

#include <stdlib.h>

typedef enum { REPLAYS_UNTRIED, REPLAYS_WRITTEN, REPLAYS_FAILED } ReplaysState;

typedef struct {
    const char *folder;
    const RecordChange *changes;
    int count;
    int64_t stamp;
    Struck struck; // by the latest transaction
    Fault fault;   // of that transaction
    ReplaysState replays;
    Error replay_trouble;
} Save;

static void write_replays(Save *save) {
    const bool written = replay_shelf_write(save->folder, save->changes, save->count, &save->struck,
                                            &save->replay_trouble);
    save->replays = written ? REPLAYS_WRITTEN : REPLAYS_FAILED;
}

static bool make_changes(Save *save, Database *database, Error *error) {
    save->struck.count = 0;
    for (int i = 0; i < save->count; i++) {
        if (!change_make(database, &save->changes[i], error)) {
            return false;
        }
    }
    return replay_shelf_strike(database, &save->struck, error) &&
           edition_advance(database, save->stamp, error);
}

// The first transaction to get as far as its commit writes the replays.
static bool commit_to(Save *save, const Copy *copy, Error *error) {
    Database database;
    bool saved = database_open_to_write(&database, &copy->path, error) &&
                 make_changes(save, &database, error);
    if (saved && save->replays == REPLAYS_UNTRIED) {
        write_replays(save);
    }
    saved = saved && database_run(&database, "COMMIT", error);
    save->fault = database.fault;
    database_close(&database);
    return saved;
}

static bool commit_without_replays(Save *save, const Copy *copy, Error *error) {
    replay_shelf_withdraw(save->folder, save->changes, save->count, &save->struck);
    const bool saved = commit_to(save, copy, error);
    write_replays(save);
    return saved;
}

static bool suspects_damage(const Save *save) {
    return save->fault == FAULT_DAMAGED || save->fault == FAULT_REFUSED;
}

static bool commit_to_first(Save *save, Copies *copies, Upkeep *upkeep, Error *error) {
    if (commit_to(save, &copies->first, error)) {
        return true;
    }
    if (suspects_damage(save)) {
        return repair(copies, upkeep, error) && commit_to(save, &copies->first, error);
    }
    return save->fault == FAULT_OTHER && save->replays == REPLAYS_WRITTEN &&
           commit_without_replays(save, &copies->first, error);
}

// The copies' states are those from before the save.
static void commit_to_backup(Save *save, Copies *copies, Upkeep *upkeep) {
    Error *trouble = &upkeep->backup_trouble;
    if (trouble->text[0] != '\0') {
        return; // a repair has failed already
    }
    if (copies_in_step(copies) &&
        (commit_to(save, &copies->backup, trouble) || !suspects_damage(save))) {
        return;
    }
    copies_survey(copies, PATIENCE_MS);
    repair(copies, upkeep, trouble);
}

static bool save_to_both(Save *save, Copies *copies, Upkeep *upkeep, Error *error) {
    copies_survey(copies, PATIENCE_MS);
    if ((copies_in_step(copies) || repair(copies, upkeep, error)) &&
        commit_to_first(save, copies, upkeep, error)) {
        replay_shelf_prune(save->folder, &save->struck);
        commit_to_backup(save, copies, upkeep);
        return true;
    }
    // The player may quit before the lock is lifted. The next repair then brings the changes over.
    const bool locked = copies->first.state == COPY_LOCKED || save->fault == FAULT_LOCKED;
    if (locked && copies->backup.state == COPY_SOUND &&
        commit_to(save, &copies->backup, &(Error){0})) {
        replay_shelf_prune(save->folder, &save->struck);
    }
    return false;
}

static bool lock_and_save(Save *save, Upkeep *upkeep, Error *error) {
    if (!folder_make(save->folder, error)) {
        return false;
    }
    Copies copies;
    const bool saved =
        copies_open(&copies, save->folder, error) && save_to_both(save, &copies, upkeep, error);
    copies_close(&copies);
    return saved;
}

SaveResult records_save(const char *folder, const RecordChange *changes, int count, Upkeep *upkeep,
                        Error *error) {
    Save save = {folder, changes, count, .stamp = database_random_id()};
    upkeep->backup_trouble = (Error){0};
    const bool saved = lock_and_save(&save, upkeep, error);
    free(save.struck.run_ids);
    if (save.replays == REPLAYS_UNTRIED) {
        // It may be all that is left of the run. The records' error is the one to report.
        replay_shelf_keep_last(folder, changes, count, &(Error){0});
    }
    if (saved && save.replays == REPLAYS_FAILED) {
        *error = save.replay_trouble;
        return SAVE_LACKS_REPLAY;
    }
    return saved ? SAVE_WHOLE : SAVE_FAILED;
}

bool records_check_writable(const char *folder, Error *error) {
    Copies copies;
    // The folder too, because SQLite keeps a journal beside the file while it saves.
    bool writable = copies_open(&copies, folder, error) && path_check_writable(folder, error) &&
                    path_check_writable(copies.first.path.text, error);
    if (writable) {
        copies_survey(&copies, GLANCE_MS);
        writable = copies_check_ours(&copies, error) &&
                   (copies.first.state != COPY_UNREADABLE || copy_explain(&copies.first, error));
    }
    copies_close(&copies);
    return writable;
}
