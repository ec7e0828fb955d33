#include "player.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

void insist(bool done, const Error *error) {
    if (!done) {
        fprintf(stderr, "velvet-endurance: %s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

RecordChange player_run(int64_t run_id, int64_t score) {
    return (RecordChange){CHANGE_ADD_RUN,
                          .run = {.table = table_id(&classic_mode, DIFFICULTY_NORMAL, false),
                                  .entry = {.run_id = run_id, .name = {"CAT"}, .score = score}}};
}

bool player_save(const char *folder, int64_t run_id, int64_t score) {
    static const char replay[2000];
    RecordChange change = player_run(run_id, score);
    change.run.replay = (ReplayBytes){replay, sizeof replay};
    return records_save(folder, &change, 1, &(Upkeep){0}, &(Error){0}) != SAVE_FAILED;
}

int player_place(const char *folder, int64_t run_id) {
    Records records;
    Error error;
    insist(records_read(folder, FIRST_PROFILE, run_id, &records, &error), &error);
    const int place = records.place;
    records_free(&records);
    return place;
}

Path path_in(const char *folder, const char *name) {
    Path path;
    Error error;
    insist(path_join(&path, folder, name, &error), &error);
    return path;
}

Path folder_make_temporary(void) {
    const char *parent = getenv("TMPDIR");
    Path folder = path_in(parent ? parent : "/tmp", "velvet-endurance-XXXXXX");
    insist(mkdtemp(folder.text) != NULL, &(Error){"cannot make a temporary folder"});
    return folder;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *where) {
    (void)status, (void)kind, (void)where;
    return remove(path);
}

void folder_remove(const char *folder) {
    enum { DEPTH_MAX = 4 };
    nftw(folder, remove_one, DEPTH_MAX, FTW_DEPTH | FTW_PHYS);
}
