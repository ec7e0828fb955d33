// Decides which runs keep a replay, and writes and removes the files.
//
// The records list the files that the game has named. A save strikes off those that it no longer
// needs, and removes just those once it has committed. The folder is never searched, so a player's
// file, or one from a save that another copy has made meanwhile, cannot be taken for a stale one.
#pragma once

#include "database.h"
#include "save/records.h"

#define REPLAYS_FOLDER_NAME "replays"

// The runs that one save struck off. The caller frees `run_ids`.
typedef struct {
    int count;
    int64_t *run_ids;
} Struck;

// Inside the transaction.
bool replay_shelf_list(Database *database, int64_t run_id, Error *error);
bool replay_shelf_strike(Database *database, Struck *struck, Error *error);

// Before the commit, so that no kill leaves a score without its replay. Includes last.replay.
bool replay_shelf_write(const char *folder, const RecordChange *changes, int count,
                        const Struck *struck, Error *error);

// Removes what replay_shelf_write wrote, which may have taken the room that the score needs.
void replay_shelf_withdraw(const char *folder, const RecordChange *changes, int count,
                           const Struck *struck);

// After the commit.
void replay_shelf_prune(const char *folder, const Struck *struck);

// For when the records cannot be opened: last.replay is in no list.
bool replay_shelf_keep_last(const char *folder, const RecordChange *changes, int count,
                            Error *error);
