// What is in assets/audio. The instruments and effects never change once loaded, so any thread may
// read them. A song is large, so it is in memory only from being fetched until it is dropped.
#pragma once

#include "figures.h"
#include "platform/assets.h"
#include "song.h"
#include "sound/sound.h"

typedef struct {
    char folder[ASSET_PATH_SIZE];
    Instruments instruments;
    Figures figures;
    Pitches first_scale; // the title's, for effects that come before any tune
    Song *songs[TUNE_COUNT];
} Repertoire;

// Checks every song, and keeps none.
Repertoire *repertoire_load(const char *asset_folder, Error *error);
void repertoire_free(Repertoire *repertoire);

// Reads the tune's score, unless it has none or that is in memory already.
bool repertoire_fetch(Repertoire *repertoire, Tune tune, Error *error);
void repertoire_drop(Repertoire *repertoire, Tune tune);

// NULL for TUNE_NONE, and for a tune that is not in memory.
const Song *repertoire_song(const Repertoire *repertoire, Tune tune);
