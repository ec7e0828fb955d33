// What a tune is made of. Its form is a row of sections; a section is a row of chords and the parts
// that play over them; a part is some tracks of one stem. docs/assets.md has the format.
#pragma once

#include "core/meter.h"
#include "track.h"

enum {
    CHORDS_MAX = 24,
    PARTS_MAX = 28,
    SECTIONS_MAX = 8,
    SECTION_PARTS_MAX = 8,
    FORM_MAX = 24,
    BAR_BEATS = BAR_STEPS / BEAT_STEPS,
    SONG_NOTES_MAX = 48, // on one step
};

// In the order that the zones bring them in.
typedef enum { STEM_DRUMS, STEM_BASS, STEM_CHORDS, STEM_LEAD, STEM_COUNT } Stem;

typedef struct {
    char name[NAME_SIZE];
    Pitches pitches;
} Chord;

typedef struct {
    char name[NAME_SIZE];
    Stem stem;
    Tracks tracks;
} Part;

typedef struct {
    char name[NAME_SIZE];
    int bars;
    const Chord *chords[BARS_MAX * BAR_BEATS]; // one a beat
    const Part *parts[SECTION_PARTS_MAX];
    int part_count;
} SongSection;

// It points into itself and at the instruments, so it is never copied.
typedef struct {
    int tempo;        // beats a minute
    int swing_milli;  // of a step, by which every second one is late
    int follows_zone; // 0 plays every stem and never muffles
    Pitches scale;    // what the effects climb
    Chord chords[CHORDS_MAX];
    int chord_count;
    Part parts[PARTS_MAX];
    int part_count;
    SongSection sections[SECTIONS_MAX];
    int section_count;
    const SongSection *form[FORM_MAX];
    int form_count;
} Song;

// `song` starts zeroed.
bool song_read(Song *song, Document document, const Instruments *instruments, Error *error);

// Before it loops.
int song_steps(const Song *song);
float song_step_seconds(const Song *song);

Stem song_top_stem(const Song *song, Zone zone);

// For both, `step` is below song_steps. Returns how many of the stem's notes begin there.
int song_notes(const Song *song, int step, Stem stem, Note notes[SONG_NOTES_MAX]);
const Chord *song_chord(const Song *song, int step);
