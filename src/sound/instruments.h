// The instruments of instruments.ini. Every drum, synth and chime is the same voice with different
// settings: oscillators, then noise, a filter, an envelope and drive. See docs/composing.md.
#pragma once

#include "base/document.h"
#include "base/words.h"
#include "filter.h"

enum { NAME_SIZE = 24, INSTRUMENTS_MAX = 160, COPIES_MAX = 3 };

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

const Instrument *instruments_find(const Instruments *instruments, Word name, Error *error);

// Copies the name of anything in a score, or says that it is empty or too long.
bool name_copy(Word name, char out[NAME_SIZE], Error *error);
