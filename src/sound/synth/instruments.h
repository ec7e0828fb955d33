// The instruments of instruments.ini. Every drum, synth and chime is the same voice with different
// settings: oscillators, then noise, a filter, an envelope and drive. See docs/assets.md.
#pragma once

#include "base/document.h"
#include "base/words.h"
#include "filter.h"

enum { NAME_SIZE = 24, INSTRUMENTS_MAX = 192, COPIES_MAX = 3 };

typedef enum { WAVE_SINE, WAVE_SAW, WAVE_PULSE, WAVE_KINDS } Wave;

typedef struct Instrument Instrument;

struct Instrument {
    char name[NAME_SIZE];
    const Instrument *with; // another that sounds along with it, or NULL

    Wave wave;
    int hertz;     // a drum's own pitch, or 0 to play the written one
    int transpose; // semitones
    int copies;
    int detune_cents;
    int width_milli;
    int noise_milli;
    struct {
        int ratio_milli, depth_milli, ms;
    } fm;
    struct {
        int semitones_milli, ms;
    } bend;
    int vibrato_cents;

    FilterKind filter;
    int cutoff_hertz;
    int resonance_milli;
    struct {
        int octaves_milli, ms;
    } sweep;

    int wait_ms, attack_ms, decay_ms, sustain_milli, release_ms;
    int drive_milli;

    int level_milli; // of a decibel
    int pan_milli, spread_milli, reverb_milli, echo_milli;
    int pumps;      // 1 for a kick drum, which the others duck under
    int duck_milli; // how far
};

// Instruments point at one another, so this is never copied.
typedef struct {
    Instrument items[INSTRUMENTS_MAX];
    int count;
} Instruments;

// `instruments` starts zeroed.
bool instruments_read(Instruments *instruments, Document document, Error *error);

// NULL, with an error, if there is none of that name.
const Instrument *instruments_find(const Instruments *instruments, Word name, Error *error);

// Copies the name of an instrument or of anything in a song, or says that it is empty or too long.
bool name_copy(Word name, char out[NAME_SIZE], Error *error);

// What a song or a jingle asks of an instrument.
typedef struct {
    const Instrument *instrument;
    int pitch;
    int slide;      // semitones from the pitch at which it starts
    float detune;   // semitones; moves drums too
    float wait;     // seconds before it starts
    float seconds;  // before it is let go
    float velocity; // 1 is full; softer is also darker
    float side;     // -1 to 1, scaled by the instrument's spread
    float pan;      // added to the instrument's
} Note;
