#include "copies.h"

#include "schema.h"

static bool locate(Copy *copy, const char *folder, const char *name, Error *error) {
    return path_join(&copy->path, folder, name, error) && path_follow_links(&copy->path, error);
}

bool copies_open(Copies *copies, const char *folder, Error *error) {
    *copies = (Copies){0};
    return folder_lock(&copies->lock, folder, PATIENCE_MS, error) &&
           locate(&copies->first, folder, RECORDS_FILE_NAME, error) &&
           locate(&copies->backup, folder, BACKUP_FILE_NAME, error);
}

void copies_close(Copies *copies) {
    lock_release(&copies->lock);
}

bool edition_read(Database *database, Edition *edition, Error *error) {
    *edition = (Edition){0};
    if (database->version == 0) {
        return true;
    }
    sqlite3_stmt *row = database_prepare(
        database, "SELECT saves, stamp, (SELECT total(runs) FROM totals) FROM edition", error);
    if (!row) {
        return false;
    }
    const bool found = sqlite3_step(row) == SQLITE_ROW;
    if (found) {
        *edition = (Edition){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                             sqlite3_column_int64(row, 2)};
    }
    return database_finish(database, row, error) &&
           (found || database_call_damaged(database, error));
}

bool edition_equals(Edition one, Edition other) {
    return one.saves == other.saves && one.stamp == other.stamp && one.runs == other.runs;
}

bool edition_advance(Database *database, int64_t stamp, Error *error) {
    return database_run_with(database, "UPDATE edition SET saves = saves + 1, stamp = ?", &stamp, 1,
                             error);
}

static CopyState state_after(Fault fault) {
    static const CopyState states[] = {
        [FAULT_OTHER] = COPY_UNREADABLE, [FAULT_REFUSED] = COPY_UNREADABLE,
        [FAULT_DAMAGED] = COPY_DAMAGED,  [FAULT_NOT_OURS] = COPY_NOT_OURS,
        [FAULT_LOCKED] = COPY_LOCKED,
    };
    return states[fault];
}

static void survey(Copy *copy, int patience_ms) {
    Database database;
    if (database_open_to_read(&database, &copy->path, patience_ms, &copy->trouble) &&
        edition_read(&database, &copy->edition, &copy->trouble)) {
        copy->state = database.version > 0 ? COPY_SOUND : COPY_ABSENT;
    } else {
        if (database.fault == FAULT_REFUSED && database.version > 0) {
            database_check(&database, &copy->trouble);
        }
        copy->state = state_after(database.fault);
    }
    copy->version = database.version;
    database_close(&database);
}

static void distrust_if_empty(Copy *copy) {
    if (copy->state == COPY_ABSENT && file_exists(copy->path.text)) {
        copy->state = COPY_DAMAGED;
        error_set(&copy->trouble, "%s: the file is damaged", copy->path.text);
    }
}

void copies_survey(Copies *copies, int patience_ms) {
    if (!copies->lock.held) {
        return; // there was no folder, and so both are absent
    }
    survey(&copies->first, patience_ms);
    survey(&copies->backup, patience_ms);
    // Only a first save that never finished leaves an empty file, and it leaves no backup.
    distrust_if_empty(&copies->backup);
    if (copies->backup.state != COPY_ABSENT) {
        distrust_if_empty(&copies->first);
    }
}

void copy_examine(Copy *copy) {
    if (copy->state != COPY_SOUND) {
        return;
    }
    Database database;
    if (!database_open_to_read(&database, &copy->path, PATIENCE_MS, &copy->trouble) ||
        (database.version > 0 && !database_check(&database, &copy->trouble))) {
        copy->state = state_after(database.fault);
    }
    database_close(&database);
}

bool copies_have(const Copies *copies, CopyState state) {
    return copies->first.state == state || copies->backup.state == state;
}

bool copies_in_step(const Copies *copies) {
    const Copy *first = &copies->first;
    const Copy *backup = &copies->backup;
    return first->state == COPY_SOUND && backup->state == COPY_SOUND &&
           first->version == SCHEMA_VERSION && backup->version == SCHEMA_VERSION &&
           edition_equals(first->edition, backup->edition);
}

Copy *copies_leader(Copies *copies) {
    Copy *first = copies->first.state == COPY_SOUND ? &copies->first : NULL;
    Copy *backup = copies->backup.state == COPY_SOUND ? &copies->backup : NULL;
    return !first || (backup && backup->edition.saves > first->edition.saves) ? backup : first;
}

Copy *copies_other(Copies *copies, const Copy *copy) {
    return copy == &copies->first ? &copies->backup : &copies->first;
}

bool copy_explain(const Copy *copy, Error *error) {
    *error = copy->trouble;
    return false;
}

bool copies_check_ours(const Copies *copies, Error *error) {
    return (copies->first.state != COPY_NOT_OURS || copy_explain(&copies->first, error)) &&
           (copies->backup.state != COPY_NOT_OURS || copy_explain(&copies->backup, error));
}

static bool read_copy(const Copy *copy, Reader read, void *context, Error *error) {
    Database database;
    const bool done = database_open_to_read(&database, &copy->path, PATIENCE_MS, error) &&
                      (database.version == 0 ||
                       (schema_read_as_today(&database, error) && read(&database, context, error)));
    database_close(&database);
    return done;
}

static bool read_better_copy(Copies *copies, Reader read, void *context, Error *error) {
    copies_survey(copies, GLANCE_MS);
    if (!copies_leader(copies) && copies_have(copies, COPY_LOCKED)) {
        copies_survey(copies, PATIENCE_MS);
    }
    const Copy *leader = copies_leader(copies);
    if (!leader || copies->first.state == COPY_NOT_OURS) {
        const Copy *culprit = copies->first.state == COPY_ABSENT ? &copies->backup : &copies->first;
        return culprit->state == COPY_ABSENT || copy_explain(culprit, error);
    }
    const Copy *other = copies_other(copies, leader);
    return read_copy(leader, read, context, error) ||
           (other->state == COPY_SOUND && read_copy(other, read, context, &(Error){0}));
}

bool copies_read(const char *folder, Reader read, void *context, Error *error) {
    Copies copies = {0};
    const bool done = folder[0] == '\0' || (copies_open(&copies, folder, error) &&
                                            read_better_copy(&copies, read, context, error));
    copies_close(&copies);
    return done;
}
