// What one instrument plays, as bars of sixteen steps. Songs and jingles are both made of these.
#pragma once

#include "../synth/instruments.h"
#include "content/ini_text.h"
#include "pitches.h"

enum {
    BEAT_STEPS = 4,
    BAR_STEPS = 16,
    BARS_MAX = 8,
    TRACKS_MAX = 8,
};

typedef enum {
    STEP_REST,
    STEP_HOLD,
    STEP_HIT,    // a drum, or the whole chord; the value is the velocity in percent
    STEP_DEGREE, // one note of the chord or scale; the value counts from 0
    STEP_NOTE,   // the value is the pitch
} StepKind;

typedef struct {
    uint8_t kind;
    uint8_t value;
    int16_t slide; // semitones to the note that it slides from
} Step;

typedef struct {
    const Instrument *instrument;
    int bars;
    Step steps[BARS_MAX * BAR_STEPS];
} Track;

typedef struct {
    Track items[TRACKS_MAX];
    int count;
} Tracks;

typedef enum { BARS_FULL, BARS_MAY_BE_SHORT } BarRule;

// Reads `instrument = bar | bar`. Naming an instrument again adds bars to its track.
bool tracks_read(Tracks *tracks, const IniEntry *entry, const Instruments *instruments,
                 BarRule rule, Error *error);

// What turns a step into notes.
typedef struct {
    const Pitches *pitches; // the chord or scale in force
    int first_degree;
    float step_seconds;
} StepContext;

// Returns how many notes begin at `step`. A track repeats after its last bar.
int track_notes(const Track *track, int step, StepContext context, Note notes[PITCHES_MAX]);
