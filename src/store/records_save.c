#include "store/records.h"

#include "changes.h"
#include "mend.h"
#include "replay_shelf.h"

#include <stdlib.h>
#include <string.h>

typedef enum { REPLAYS_UNTRIED, REPLAYS_WRITTEN, REPLAYS_FAILED } ReplaysState;

typedef struct {
    const char *folder;
    const RecordChange *asked;
    int count;
    int64_t stamp;
    RecordChange *made; // as the latest transaction made them, which can demote a change
    Struck struck;      // by that transaction
    Fault fault;        // of that transaction
    ReplaysState replays;
    Problem replay_trouble;
} Save;

static void write_replays(Save *save) {
    const bool written = replay_shelf_write(save->folder, save->made, save->count, &save->struck,
                                            &save->replay_trouble);
    save->replays = written ? REPLAYS_WRITTEN : REPLAYS_FAILED;
}

static bool make_changes(Save *save, Database *database, Problem *problem) {
    memcpy(save->made, save->asked, (size_t)save->count * sizeof *save->made);
    save->struck.count = 0;
    for (int i = 0; i < save->count; i++) {
        if (!change_make(database, &save->made[i], problem)) {
            return false;
        }
    }
    return replay_shelf_strike(database, &save->struck, problem) &&
           edition_advance(database, save->stamp, problem);
}

// The first transaction to get as far as its commit writes the replays.
static bool commit_to(Save *save, const Copy *copy, Problem *problem) {
    Database database;
    bool saved = database_open_to_write(&database, &copy->path, problem) &&
                 make_changes(save, &database, problem);
    if (saved && save->replays == REPLAYS_UNTRIED) {
        write_replays(save);
    }
    saved = saved && database_run(&database, "COMMIT", problem);
    save->fault = database.fault;
    database_close(&database);
    return saved;
}

static bool commit_without_replays(Save *save, const Copy *copy, Problem *problem) {
    replay_shelf_withdraw(save->folder, save->made, save->count, &save->struck);
    const bool saved = commit_to(save, copy, problem);
    write_replays(save);
    return saved;
}

static bool suspects_damage(const Save *save) {
    return save->fault == FAULT_DAMAGED || save->fault == FAULT_REFUSED;
}

static bool commit_to_first(Save *save, Copies *copies, Upkeep *upkeep, Problem *problem) {
    if (commit_to(save, &copies->first, problem)) {
        return true;
    }
    if (suspects_damage(save)) {
        return mend(copies, upkeep, problem) && commit_to(save, &copies->first, problem);
    }
    return save->fault == FAULT_OTHER && save->replays == REPLAYS_WRITTEN &&
           commit_without_replays(save, &copies->first, problem);
}

// The copies' states are those from before the save.
static void commit_to_backup(Save *save, Copies *copies, Upkeep *upkeep) {
    Problem *trouble = &upkeep->backup_trouble;
    if (trouble->text[0] != '\0') {
        return; // a mend has failed already
    }
    if (copies_in_step(copies) &&
        (commit_to(save, &copies->backup, trouble) || !suspects_damage(save))) {
        return;
    }
    copies_survey(copies, PATIENCE_MS);
    mend(copies, upkeep, trouble);
}

static bool save_to_both(Save *save, Copies *copies, Upkeep *upkeep, Problem *problem) {
    copies_survey(copies, PATIENCE_MS);
    if ((copies_in_step(copies) || mend(copies, upkeep, problem)) &&
        commit_to_first(save, copies, upkeep, problem)) {
        replay_shelf_prune(save->folder, &save->struck);
        commit_to_backup(save, copies, upkeep);
        return true;
    }
    // The player may quit before the lock is lifted. The next mend then brings the changes over.
    const bool locked = copies->first.state == COPY_LOCKED || save->fault == FAULT_LOCKED;
    if (locked && copies->backup.state == COPY_SOUND &&
        commit_to(save, &copies->backup, &(Problem){0})) {
        replay_shelf_prune(save->folder, &save->struck);
    }
    return false;
}

static bool lock_and_save(Save *save, Upkeep *upkeep, Problem *problem) {
    if (!folder_make(save->folder, problem)) {
        return false;
    }
    Copies copies;
    const bool saved =
        copies_open(&copies, save->folder, problem) && save_to_both(save, &copies, upkeep, problem);
    copies_close(&copies);
    return saved;
}

SaveResult records_save(const char *folder, const RecordChange *changes, int count, Upkeep *upkeep,
                        Problem *problem) {
    Save save = {folder, changes, count, database_random_id(),
                 .made = calloc((size_t)count + 1, sizeof *save.made)};
    upkeep->backup_trouble = (Problem){0};
    const bool saved =
        save.made ? lock_and_save(&save, upkeep, problem) : problem_set(problem, "out of memory");
    free(save.made);
    free(save.struck.run_ids);
    if (save.replays == REPLAYS_UNTRIED) {
        // It may be all that is left of the run. The records' problem is the one to report.
        replay_shelf_keep_last(folder, changes, count, &(Problem){0});
    }
    if (saved && save.replays == REPLAYS_FAILED) {
        *problem = save.replay_trouble;
        return SAVE_LACKS_REPLAY;
    }
    return saved ? SAVE_WHOLE : SAVE_FAILED;
}

bool records_check_writable(const char *folder, Problem *problem) {
    Copies copies;
    // The folder too, because SQLite keeps a journal beside the file while it saves.
    bool writable = copies_open(&copies, folder, problem) && path_check_writable(folder, problem) &&
                    path_check_writable(copies.first.path.text, problem);
    if (writable) {
        copies_survey(&copies, GLANCE_MS);
        writable = copies_check_ours(&copies, problem) &&
                   (copies.first.state != COPY_UNREADABLE || copy_explain(&copies.first, problem));
    }
    copies_close(&copies);
    return writable;
}
