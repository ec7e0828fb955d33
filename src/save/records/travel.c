#include "travel.h"

#include "merge.h"
#include "repair.h"
#include "schema.h"

static bool copy_into(Database *database, void *context, Error *error) {
    Database *copy = context;
    copy->version = database->version;
    return database_check(database, error) && database_copy_pages(database, copy, error);
}

bool records_copy_out(const char *folder, Database *copy, Error *error) {
    *copy = (Database){.path = {":memory:"}};
    return (sqlite3_open(copy->path.text, &copy->handle) == SQLITE_OK ||
            database_fail(copy, error)) &&
           copies_read(folder, copy_into, copy, error) && schema_upgrade(copy, error);
}

static bool settle_profiles(Database *ours, const Namesakes *namesakes, Error *error) {
    const char *name = namesakes->first_name.text;
    int64_t count = 0;
    return (name[0] == '\0' ||
            database_run_with_text(ours, "UPDATE profiles SET name = ?2 WHERE id = ?1",
                                   (int64_t[]){FIRST_PROFILE}, 1, name, error)) &&
           database_ask(ours, "SELECT count(*) FROM profiles WHERE NOT removed", &count, error) &&
           (count <= PROFILES_MAX ||
            error_set(error, "there would be more than %d profiles, so remove some first",
                      PROFILES_MAX));
}

static bool merge_into(const Copy *copy, Database *theirs, Namesakes *namesakes, int *new_runs,
                       Error *error) {
    Database ours;
    Edition before = {0};
    Edition after = {0};
    const bool merged =
        database_open_to_write(&ours, &copy->path, error) && edition_read(&ours, &before, error) &&
        namesakes_find(&ours, theirs, namesakes, error) &&
        merge_all(&ours, theirs, namesakes, error) && settle_profiles(&ours, namesakes, error) &&
        edition_advance(&ours, database_random_id(), error) && edition_read(&ours, &after, error) &&
        database_run(&ours, "COMMIT", error);
    database_close(&ours);
    *new_runs = (int)(after.runs - before.runs);
    return merged;
}

bool records_take_in(const char *folder, Database *theirs, Namesakes *namesakes, int *new_runs,
                     Upkeep *upkeep, Error *error) {
    Copies copies = {0};
    bool taken = (theirs->version > 0 || database_call_damaged(theirs, error)) &&
                 schema_read_as_today(theirs, error) && database_check(theirs, error) &&
                 folder_make(folder, error) && copies_open(&copies, folder, error);
    if (taken) {
        copies_survey(&copies, PATIENCE_MS);
        taken = repair(&copies, upkeep, error) &&
                merge_into(&copies.first, theirs, namesakes, new_runs, error);
    }
    if (taken) {
        copies_survey(&copies, PATIENCE_MS);
        repair(&copies, upkeep, &upkeep->backup_trouble); // which brings the backup level
    }
    copies_close(&copies);
    return taken;
}
