// Note names, and the short lists of them that make a chord or a scale.
#pragma once

#include "base/error.h"

enum { PITCHES_MAX = 7, OCTAVE = 12 };

// Lowest first.
typedef struct {
    int items[PITCHES_MAX];
    int count;
} Pitches;

// Takes a name such as "C4", "F#5" or "Bb2" off the front of `*text`. C4 is 60. Returns false, and
// takes nothing, if there is none.
bool pitch_take(const char **text, int *pitch);

// "G3 B3 C4 E4"
bool pitches_read(Pitches *pitches, const char *text, Error *error);

// Counts from 0, and past the last starts again an octave higher.
int pitches_degree(const Pitches *pitches, int degree);
