// What is in assets/audio. The instruments and jingles never change once loaded, so any thread may
// read them. A song is large, so it is in memory only from being fetched until it is dropped.
#pragma once

#include "base/files.h"
#include "jingles.h"
#include "song.h"

typedef struct {
    Path folder;
    Instruments instruments;
    Jingles jingles;
    Pitches first_scale; // the title's, for effects that come before any tune
    Song *songs[TUNE_COUNT];
} Playlist;

// Checks every song, and keeps none.
Playlist *playlist_load(const char *asset_folder, Error *error);
void playlist_free(Playlist *playlist);

// Reads the tune's song, unless it has none or that is in memory already.
bool playlist_fetch(Playlist *playlist, Tune tune, Error *error);
void playlist_drop(Playlist *playlist, Tune tune);

// NULL for TUNE_NONE, and for a tune that is not in memory.
const Song *playlist_song(const Playlist *playlist, Tune tune);
