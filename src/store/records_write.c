#include "store/records.h"

#include "database.h"

static void bind_run(sqlite3_stmt *statement, const FinishedRun *run) {
    const ScoreEntry *entry = &run->entry;
    sqlite3_bind_text(statement, 3, run->table.text, -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, 4, entry->score);
    sqlite3_bind_int64(statement, 5, entry->finished_at);
    sqlite3_bind_int(statement, 6, entry->list_changes);
    sqlite3_bind_int(statement, 7, entry->best_combo);
    sqlite3_bind_int(statement, 8, entry->calls);
    sqlite3_bind_int(statement, 9, entry->right_calls);
    sqlite3_bind_int(statement, 10, run->ticks);
    sqlite3_bind_int64(statement, 11, (int64_t)run->seed);
}

static void bind_name(sqlite3_stmt *statement, const ScoreEntry *entry) {
    sqlite3_bind_int64(statement, 1, entry->run_id);
    sqlite3_bind_text(statement, 2, entry->name.text, -1, SQLITE_STATIC);
}

static void bind_profile(sqlite3_stmt *statement, const Profile *profile) {
    sqlite3_bind_text(statement, 1, profile->initials.text, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, difficulty_id(profile->difficulty), -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 3, profile->tutorial_seen);
}

// A change can safely be made twice, as when a commit fails after it has reached the disk.
static const char *change_sql(ChangeKind kind) {
    if (kind == CHANGE_ADD_RUN) {
        return "INSERT INTO runs (run_id, name, table_id, score, finished_at, list_changes, "
               "best_combo, calls, right_calls, ticks, seed) "
               "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (run_id) DO NOTHING";
    }
    if (kind == CHANGE_NAME_RUN) {
        return "UPDATE runs SET name = ?2 WHERE run_id = ?1";
    }
    return "INSERT OR REPLACE INTO profile "
           "VALUES ('initials', ?), ('difficulty', ?), ('tutorial_seen', ?)";
}

static bool make_change(Database *database, const RecordChange *change, Problem *problem) {
    sqlite3_stmt *statement = database_prepare(database, change_sql(change->kind), problem);
    if (!statement) {
        return false;
    }
    if (change->kind == CHANGE_PROFILE) {
        bind_profile(statement, &change->profile);
    } else {
        bind_name(statement, &change->run.entry);
    }
    if (change->kind == CHANGE_ADD_RUN) {
        bind_run(statement, &change->run);
    }
    sqlite3_step(statement);
    return database_finish(database, statement, problem);
}

bool records_write(const char *folder, const RecordChange *changes, int count, Problem *problem) {
    Database database;
    bool written = database_open_to_write(&database, folder, problem);
    for (int i = 0; i < count && written; i++) {
        written = make_change(&database, &changes[i], problem);
    }
    written = written && database_run(&database, "COMMIT", problem);
    database_close(&database);
    return written;
}

bool records_check_writable(const char *folder, Problem *problem) {
    Path file;
    // The folder too, because SQLite keeps a journal beside the file while it saves.
    return path_check_writable(folder, problem) &&
           path_join(&file, folder, RECORDS_FILE_NAME, problem) &&
           path_check_writable(file.text, problem);
}
