// Tries one cue: what it asks of its instruments, and whether it can be heard over a tune.
#pragma once

#include "recording.h"

typedef struct {
    int notes;
    int lowest;  // pitch
    float first; // seconds until the first note starts
    float last;
} Played;

// What one instrument is asked to play by one cue, in the key of After Hours.
Played played_by(const Playlist *playlist, const char *instrument, Cue cue, int detail);

// Each detail from `first` to `last` plays the instrument higher than the one before.
void assert_climbs(const Playlist *playlist, const char *instrument, Cue cue, int first, int last);

// Over the tune's opening at 4x and an admit, the cue lifts some band by `least` decibels.
void assert_stands_out(const Playlist *playlist, Tune tune, Cue cue, int detail, double least);
