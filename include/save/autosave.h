// Writes the game in play to its file, on a thread of its own: the records' can be kept waiting for
// seconds, and a crash must never cost more than one.
#pragma once

#include "base/worker.h"
#include "save/unfinished.h"

typedef struct GameFile GameFile;

typedef struct {
    Worker *worker;
    const char *data_folder; // borrowed; with "" nothing is saved
    GameFile *file;          // of the game in play, or NULL
} Autosave;

bool autosave_open(Autosave *autosave, const char *data_folder, Error *error);
void autosave_close(Autosave *autosave);

// Each makes that the game in play, in place of none. The second waits for the disk, and on success
// the caller frees the replay.
void autosave_begin(Autosave *autosave, int64_t id);
Replay *autosave_claim(Autosave *autosave, int64_t id, Error *error);

// Copies the bytes.
void autosave_write(Autosave *autosave, const Bytes *replay);

// Whether a write would start at once.
bool autosave_is_ready(Autosave *autosave);

// Gives the first failure to write the game in play, once.
bool autosave_take_trouble(Autosave *autosave, Error *trouble);

// Lets go of the game in play, after its last write.
void autosave_release(Autosave *autosave);
