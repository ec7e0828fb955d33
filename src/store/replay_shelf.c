#include "replay_shelf.h"

#include "attempts.h"
#include "store/kept_replays.h"

#include <stdlib.h>
#include <unistd.h>

bool replay_shelf_list(Database *database, int64_t run_id, Problem *problem) {
    return database_run_with(database, "INSERT OR IGNORE INTO replays VALUES (?)", &run_id, 1,
                             problem);
}

// With no memory for it, the file merely stays.
static void note_struck(Struck *struck, int64_t run_id) {
    int64_t *run_ids = realloc(struck->run_ids, ((size_t)struck->count + 1) * sizeof *run_ids);
    if (run_ids) {
        run_ids[struck->count++] = run_id;
        struck->run_ids = run_ids;
    }
}

static bool was_struck(const Struck *struck, int64_t run_id) {
    for (int i = 0; i < struck->count; i++) {
        if (struck->run_ids[i] == run_id) {
            return true;
        }
    }
    return false;
}

bool replay_shelf_strike(Database *database, Struck *struck, Problem *problem) {
    DailyRecord daily;
    if (!attempts_read(database, &daily, problem)) {
        return false;
    }
    sqlite3_stmt *row = database_prepare_with(
        database,
        "DELETE FROM replays WHERE run_id != ? AND run_id NOT IN ("
        "  SELECT run_id FROM runs WHERE table_id = ("
        "    SELECT table_id FROM runs WHERE run_id = replays.run_id AND table_id != '')"
        "  ORDER BY score DESC, number LIMIT ?) "
        "RETURNING run_id",
        (int64_t[]){daily.best_run_id, TABLE_PLACES}, 2, problem);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        note_struck(struck, sqlite3_column_int64(row, 0));
    }
    return database_finish(database, row, problem);
}

static bool write_replay(const char *folder, const Path *path, ReplayBytes replay,
                         Problem *problem) {
    Path replays;
    return path_join(&replays, folder, REPLAYS_FOLDER_NAME, problem) &&
           folder_make(replays.text, problem) &&
           file_replace(path->text, replay.bytes, replay.size, problem);
}

bool replay_shelf_update(const char *folder, const RecordChange *changes, int count,
                         const Struck *struck, Problem *problem) {
    Path path;
    for (int i = 0; i < struck->count; i++) {
        if (kept_replay_path(&path, folder, struck->run_ids[i], problem)) {
            unlink(path.text); // a file that will not go does no harm
        }
    }
    bool written = true;
    for (int i = 0; i < count; i++) {
        const FinishedRun *run = &changes[i].run;
        if (record_change_enters_run(&changes[i]) && record_change_has_replay(&changes[i]) &&
            !was_struck(struck, run->entry.run_id)) {
            written = kept_replay_path(&path, folder, run->entry.run_id, problem) &&
                      write_replay(folder, &path, run->replay, problem) && written;
        }
    }
    return written;
}

bool replay_shelf_keep_last(const char *folder, const RecordChange *changes, int count,
                            Problem *problem) {
    for (int i = count - 1; i >= 0; i--) {
        if (record_change_has_replay(&changes[i])) {
            Path path;
            return kept_replay_last_path(&path, folder, problem) &&
                   write_replay(folder, &path, changes[i].run.replay, problem);
        }
    }
    return true;
}
