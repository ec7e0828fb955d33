// Everything in assets/audio. It never changes once loaded, so any thread may read it.
#pragma once

#include "figures.h"
#include "song.h"
#include "sound/sound.h"

typedef struct {
    Instruments instruments;
    Figures figures;
    Song songs[TUNE_COUNT - TUNE_TITLE];
} Repertoire;

Repertoire *repertoire_load(const char *asset_folder, Problem *problem);
void repertoire_free(Repertoire *repertoire);

// NULL for TUNE_NONE.
const Song *repertoire_song(const Repertoire *repertoire, Tune tune);
