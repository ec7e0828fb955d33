#include "repair.h"

#include "base/language.h"
#include "columns.h"
#include "merge.h"
#include "replay_shelf.h"
#include "schema.h"

#include <stdio.h>

// A journal left behind would be played into the file that takes this one's place.
static const char *const endings[] = {"", "-journal", "-wal", "-shm"};

static bool is_taken(const Path *path) {
    bool taken = false;
    for (int i = 0; i < COUNT_OF(endings) && !taken; i++) {
        Path file;
        taken = path_extend(&file, path->text, endings[i], &(Error){0}) && file_exists(file.text);
    }
    return taken;
}

static bool set_aside(const Path *path, Path *aside, Error *error) {
    int number = 0;
    do {
        char ending[32];
        snprintf(ending, sizeof ending, ".damaged-%d", ++number);
        if (!path_extend(aside, path->text, ending, error)) {
            return false;
        }
    } while (is_taken(aside));
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Path from;
        Path to;
        if (!path_extend(&from, path->text, endings[i], error) ||
            !path_extend(&to, aside->text, endings[i], error) ||
            (file_exists(from.text) && !file_move(from.text, to.text, error))) {
            return false;
        }
    }
    return true;
}

// Names the file in which a copy's successor is built, and removes any that is there.
static bool clear_draft(const Copy *copy, Path *draft, Error *error) {
    Path journal;
    if (!path_extend(draft, copy->path.text, ".draft", error) ||
        !path_extend(&journal, draft->text, "-journal", error)) {
        return false;
    }
    file_remove(draft->text);
    file_remove(journal.text);
    return true;
}

static void clear_drafts(const Copies *copies) {
    clear_draft(&copies->first, &(Path){0}, &(Error){0});
    clear_draft(&copies->backup, &(Path){0}, &(Error){0});
}

static bool install(const Path *draft, const Copy *copy, Path *aside, Error *error) {
    return set_aside(&copy->path, aside, error) && file_move(draft->text, copy->path.text, error);
}

static bool commit(Database *database, Error *error) {
    return edition_advance(database, database_random_id(), error) &&
           database_run(database, "COMMIT", error);
}

// For when neither is sound. It leaves the backup to be rebuilt.
static bool start_from_salvage(Copies *copies, Messages *messages, Error *error) {
    Database database = {0};
    Path draft;
    Path aside;
    Edition edition;
    const bool built = clear_draft(&copies->first, &draft, error) &&
                       database_open_to_write(&database, &draft, error) &&
                       merge_salvage(&database, &copies->first.path, error) &&
                       merge_salvage(&database, &copies->backup.path, error) &&
                       commit(&database, error) && edition_read(&database, &edition, error);
    database_close(&database);
    if (!built || !install(&draft, &copies->first, &aside, error)) {
        return false;
    }
    Error sentence;
    error_set(&sentence,
              "Your records were damaged, and so was any backup. Runs rescued: %d. "
              "What was damaged is kept in files with \".damaged\" in their names.",
              (int)edition.runs);
    messages_add(messages, &sentence);
    copies->first.state = COPY_SOUND;
    copies->first.version = SCHEMA_VERSION;
    copies->first.edition = edition;
    return true;
}

// A damaged copy is a poor source, and is passed over unless it shows that it had other records.
static bool is_worth_salvaging(const Copy *damaged, const Copy *leader) {
    Database database;
    Edition edition;
    const bool differs = database_open_to_salvage(&database, &damaged->path) &&
                         edition_read(&database, &edition, &(Error){0}) &&
                         edition.stamp != leader->edition.stamp;
    database_close(&database);
    return differs;
}

// Gives the leader all that the other has, and today's schema.
static bool gather(Copy *leader, const Copy *other, Error *error) {
    const bool merging = other->state == COPY_SOUND;
    const bool salvaging = other->state == COPY_DAMAGED && is_worth_salvaging(other, leader);
    if (!merging && !salvaging && leader->version == SCHEMA_VERSION) {
        return true;
    }
    Database into;
    Database from = {0};
    const bool gathered =
        database_open_to_write(&into, &leader->path, error) &&
        (!merging ||
         (database_open_to_read(&from, &other->path, PATIENCE_MS, error) &&
          schema_read_as_today(&from, error) && merge_all(&into, &from, &(Namesakes){0}, error))) &&
        (!salvaging || merge_salvage(&into, &other->path, error)) && commit(&into, error) &&
        edition_read(&into, &leader->edition, error);
    database_close(&from);
    database_close(&into);
    return gathered;
}

static bool merge_both_ways(Copies *copies, Copy *leader, Messages *messages, Error *error) {
    const Copy *other = copies_other(copies, leader);
    const int64_t runs_before = leader->edition.runs;
    if (!gather(leader, other, error) || !database_copy(&leader->path, &other->path, error)) {
        return false;
    }
    // A backup that had merely fallen behind needs no word.
    if (leader == &copies->backup || leader->edition.runs != runs_before) {
        messages_add(messages, &(Error){MESSAGE(
                                   "Your records differed from their backup, so the two have been "
                                   "merged.")});
    }
    return true;
}

static bool rebuild(Copies *copies, Copy *leader, Messages *messages, Error *error) {
    const Copy *lost = copies_other(copies, leader);
    Path draft;
    Path aside;
    if (!gather(leader, lost, error) || !clear_draft(lost, &draft, error) ||
        !database_copy(&leader->path, &draft, error) || !install(&draft, lost, &aside, error)) {
        return false;
    }
    Error sentence;
    if (lost->state == COPY_DAMAGED) {
        error_set(&sentence,
                  lost == &copies->first
                      ? "Your records were damaged, and have been restored from their backup. "
                        "The damaged file is kept as %s."
                      : "The backup of your records was damaged, and has been made again. "
                        "The damaged file is kept as %s.",
                  path_file_name(aside.text));
        messages_add(messages, &sentence);
    } else if (lost == &copies->first) {
        messages_add(messages, &(Error){MESSAGE(
                                   "Your records were missing, and have been restored from their "
                                   "backup.")});
    }
    return true;
}

static bool is_within_reach(const Copy *copy, Error *error) {
    return copy->state == COPY_ABSENT || copy->state == COPY_SOUND || copy->state == COPY_DAMAGED ||
           copy_explain(copy, error);
}

static bool bring_into_step(Copies *copies, Messages *messages, Error *error) {
    if (!is_within_reach(&copies->first, error) || !is_within_reach(&copies->backup, error)) {
        return false;
    }
    Copy *leader = copies_leader(copies);
    if (!leader) {
        return !copies_have(copies, COPY_DAMAGED) ||
               (start_from_salvage(copies, messages, error) &&
                rebuild(copies, &copies->first, &(Messages){0}, error));
    }
    return copies_other(copies, leader)->state == COPY_SOUND
               ? merge_both_ways(copies, leader, messages, error)
               : rebuild(copies, leader, messages, error);
}

bool repair(Copies *copies, Upkeep *upkeep, Error *error) {
    upkeep->backup_trouble = (Error){0};
    if (!copies_check_ours(copies, error) || !is_within_reach(&copies->first, error)) {
        return false;
    }
    copy_examine(&copies->first);
    copy_examine(&copies->backup);
    Error trouble;
    const bool mended =
        copies_in_step(copies) || bring_into_step(copies, &upkeep->messages, &trouble);
    clear_drafts(copies);
    if (mended) {
        copies_survey(copies, PATIENCE_MS);
        return true;
    }
    const bool first_is_fit = copies_leader(copies) == &copies->first;
    *(first_is_fit ? &upkeep->backup_trouble : error) = trouble;
    return first_is_fit;
}

bool records_repair(const char *folder, Upkeep *upkeep, Error *error) {
    Copies copies;
    Path replays;
    bool fit = copies_open(&copies, folder, error) &&
               path_join(&replays, folder, REPLAYS_FOLDER_NAME, error);
    if (fit && copies.lock.held) {
        copies_survey(&copies, PATIENCE_MS);
        fit = repair(&copies, upkeep, error);
        folder_sweep_drafts(replays.text);
    }
    copies_close(&copies);
    return fit;
}

// Gives a hash of every top ten.
static bool hash_tables(const Copy *copy, uint64_t *hash) {
    Database database;
    Error ignored;
    sqlite3_stmt *row = NULL;
    if (database_open_to_read(&database, &copy->path, GLANCE_MS, &ignored) &&
        database.version > 0) {
        row = database_prepare_with(
            &database,
            "SELECT totals.*, house_tables.name, runs.* FROM totals "
            "LEFT JOIN house_tables USING (table_id) CROSS JOIN runs WHERE number IN ("
            "  SELECT number FROM runs WHERE table_id = totals.table_id "
            "  ORDER BY score DESC, number LIMIT ?)",
            (int64_t[]){TABLE_PLACES}, 1, &ignored);
    }
    while (row && sqlite3_step(row) == SQLITE_ROW) {
        for (int i = 0; i < sqlite3_column_count(row); i++) {
            for (const char *letter = column_text(row, i); *letter; letter++) {
                *hash = *hash * 31 + (uint8_t)*letter;
            }
        }
    }
    const bool read = row && database_finish(&database, row, &ignored);
    database_close(&database);
    return read;
}

static bool need_repair(Copies *copies) {
    copies_survey(copies, GLANCE_MS);
    if (copies_have(copies, COPY_NOT_OURS)) {
        return false;
    }
    if (copies->first.state != COPY_SOUND || copies->backup.state != COPY_SOUND) {
        copy_examine(&copies->first); // there is nothing to compare it with
        return copies_have(copies, COPY_DAMAGED) ||
               (copies->first.state == COPY_ABSENT && copies->backup.state == COPY_SOUND);
    }
    uint64_t first = 0;
    uint64_t backup = 0;
    return !copies_in_step(copies) || !hash_tables(&copies->first, &first) ||
           !hash_tables(&copies->backup, &backup) || first != backup;
}

bool records_need_repair(const char *folder) {
    Copies copies;
    const bool needed = copies_open(&copies, folder, &(Error){0}) && need_repair(&copies);
    copies_close(&copies);
    return needed;
}
