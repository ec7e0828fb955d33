#include "replay_shelf.h"

#include "save/kept_replays.h"

bool replay_shelf_list(Database *database, int64_t run_id, Error *error) {
    return database_run_with(database, "INSERT OR IGNORE INTO replays VALUES (?)", &run_id, 1,
                             error);
}

static void note_struck(Struck *struck, int64_t run_id) {
    struck->run_ids = reallocate(struck->run_ids, ((size_t)struck->count + 1) * sizeof run_id);
    struck->run_ids[struck->count++] = run_id;
}

static bool was_struck(const Struck *struck, int64_t run_id) {
    for (int i = 0; i < struck->count; i++) {
        if (struck->run_ids[i] == run_id) {
            return true;
        }
    }
    return false;
}

bool replay_shelf_strike(Database *database, Struck *struck, Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database,
        "DELETE FROM replays WHERE run_id NOT IN (SELECT run_id FROM cleared_runs) "
        "AND run_id NOT IN ("
        "  SELECT run_id FROM attempts JOIN runs USING (run_id) "
        "  WHERE day = (SELECT day FROM attempts ORDER BY number DESC LIMIT 1) "
        "  AND (attempts.profile, series) = "
        "    (SELECT profile, series FROM attempts WHERE run_id = replays.run_id) "
        "  ORDER BY score DESC, attempts.number LIMIT 1) "
        "AND run_id NOT IN ("
        "  SELECT run_id FROM runs WHERE table_id = ("
        "    SELECT table_id FROM runs WHERE run_id = replays.run_id AND table_id != '')"
        "  ORDER BY score DESC, number LIMIT ?) "
        "RETURNING run_id",
        (int64_t[]){TABLE_PLACES}, 1, error);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        note_struck(struck, sqlite3_column_int64(row, 0));
    }
    return database_finish(database, row, error);
}

static bool write_replay(const char *folder, const Path *path, ReplayBytes replay, Error *error) {
    Path replays;
    return path_join(&replays, folder, REPLAYS_FOLDER_NAME, error) &&
           folder_make(replays.text, error) &&
           file_replace(path->text, replay.bytes, replay.size, error);
}

static bool is_kept(const RecordChange *change, const Struck *struck) {
    return record_change_has_replay(change) && !was_struck(struck, change->run.entry.run_id);
}

// The change that decides what last.replay holds, or NULL.
static const RecordChange *find_last(const RecordChange *changes, int count) {
    for (int i = count - 1; i >= 0; i--) {
        if (record_change_has_replay(&changes[i])) {
            return &changes[i];
        }
    }
    return NULL;
}

bool replay_shelf_keep_last(const char *folder, const RecordChange *changes, int count,
                            Error *error) {
    const RecordChange *last = find_last(changes, count);
    Path path;
    return !last || (kept_replay_last_path(&path, folder, error) &&
                     write_replay(folder, &path, last->run.replay, error));
}

bool replay_shelf_write(const char *folder, const RecordChange *changes, int count,
                        const Struck *struck, Error *error) {
    bool written = true;
    for (int i = 0; i < count; i++) {
        const RunRecord *run = &changes[i].run;
        Path path;
        if (is_kept(&changes[i], struck)) {
            written = kept_replay_path(&path, folder, run->entry.run_id, error) &&
                      write_replay(folder, &path, run->replay, error) && written;
        }
    }
    return replay_shelf_keep_last(folder, changes, count, error) && written;
}

// A file that will not go does no harm.
static void remove_kept(const char *folder, int64_t run_id) {
    Path path;
    if (kept_replay_path(&path, folder, run_id, &(Error){0})) {
        file_remove(path.text);
    }
}

static void remove_last(const char *folder) {
    Path path;
    if (kept_replay_last_path(&path, folder, &(Error){0})) {
        file_remove(path.text);
    }
}

void replay_shelf_withdraw(const char *folder, const RecordChange *changes, int count,
                           const Struck *struck) {
    for (int i = 0; i < count; i++) {
        if (is_kept(&changes[i], struck)) {
            remove_kept(folder, changes[i].run.entry.run_id);
        }
    }
    if (find_last(changes, count)) {
        remove_last(folder);
    }
}

void replay_shelf_prune(const char *folder, const Struck *struck) {
    for (int i = 0; i < struck->count; i++) {
        remove_kept(folder, struck->run_ids[i]);
    }
}
