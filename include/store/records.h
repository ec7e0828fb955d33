// The player's records, in records.db. The file is opened for each read or write and closed again,
// and one that is damaged, foreign or from a newer release is never written to.
#pragma once

#include "formats/score_table.h"

// What the game remembers of the player between launches.
typedef struct {
    Initials initials;
    Difficulty difficulty;
    bool tutorial_seen;
} Profile;

typedef struct {
    TableId table;
    ScoreEntry entry;
    uint64_t seed;
    int ticks;
} FinishedRun;

typedef enum { CHANGE_ADD_RUN, CHANGE_NAME_RUN, CHANGE_PROFILE } ChangeKind;

typedef struct {
    ChangeKind kind;
    union {
        FinishedRun run; // CHANGE_NAME_RUN reads only the entry's run_id and name
        Profile profile;
    };
} RecordChange;

// A copy of what the screens show. It owns its tables.
typedef struct {
    Profile profile;
    int table_count;
    ScoreTable *tables; // in the order of their ids
    int place;          // of the run asked about, among all in its table; 0 if it is not there
} Records;

// Those of a new player.
Records records_empty(void);
void records_free(Records *records);

// A missing file, or a folder of "", reads as empty records, and nothing is created.
bool records_read(const char *folder, int64_t place_of_run, Records *records, Problem *problem);

// Makes all the changes or none, and returns once they are on the disk.
bool records_write(const char *folder, const RecordChange *changes, int count, Problem *problem);

// Whether permissions would let a save through. Touches nothing.
bool records_check_writable(const char *folder, Problem *problem);

// An empty table if there is none by that id.
ScoreTable records_table(const Records *records, TableId id);
