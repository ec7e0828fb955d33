// The two files that hold the records, and how each stands. Whoever has them open has their folder
// locked, so no other copy of the game sees them between two commits or in the middle of a repair.
#pragma once

#include "database.h"

#define RECORDS_FILE_NAME "records.db"
#define BACKUP_FILE_NAME "records-backup.db"

// Two files of one edition hold the same records.
typedef struct {
    int64_t saves;
    int64_t stamp; // random, and new with each save
    int64_t runs;  // gives away rows that another program has added or removed
} Edition;

typedef enum {
    COPY_ABSENT,
    COPY_SOUND, // as far as has been looked
    COPY_DAMAGED,
    COPY_NOT_OURS,
    COPY_LOCKED,
    COPY_UNREADABLE,
} CopyState;

typedef struct {
    Path path;
    CopyState state;
    int version;     // of a sound one
    Edition edition; // likewise
    Error trouble;   // of one that is there and not sound
} Copy;

typedef struct {
    Lock lock;
    Copy first;
    Copy backup;
} Copies;

// Creates nothing. Close them even on failure.
bool copies_open(Copies *copies, const char *folder, Error *error);
void copies_close(Copies *copies);

// Sets each copy's state from its first few pages.
void copies_survey(Copies *copies, int patience_ms);

// Reads the whole of a copy that seemed sound, and corrects its state.
void copy_examine(Copy *copy);

bool copies_have(const Copies *copies, CopyState state);
bool copies_in_step(const Copies *copies);

// The sound copy that has had more saves, or NULL if neither is sound.
Copy *copies_leader(Copies *copies);
Copy *copies_other(Copies *copies, const Copy *copy);

// Fails if either is another program's or a newer release's.
bool copies_check_ours(const Copies *copies, Error *error);

// Gives its trouble, and always returns false.
bool copy_explain(const Copy *copy, Error *error);

// Has `read` look at the better copy, and at the other if that fails. It is not called where there
// are no records, or the folder is "".
typedef bool (*Reader)(Database *database, void *context, Error *error);
bool copies_read(const char *folder, Reader read, void *context, Error *error);

bool edition_read(Database *database, Edition *edition, Error *error);
bool edition_equals(Edition one, Edition other);
bool edition_advance(Database *database, int64_t stamp, Error *error);
