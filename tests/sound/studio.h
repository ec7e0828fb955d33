// Plays the shipped scores into memory and measures what comes out.
#pragma once

#include "check.h"
#include "mixer.h"

// cmocka's group set-up and tear-down. The state is the Repertoire, with every song fetched.
int studio_open(void **state);
int studio_close(void **state);

// Declares a test that is handed the Repertoire.
#define STUDIO_TEST(name)                                                                          \
    static void name##_with(const Repertoire *repertoire);                                         \
    static void name(void **state) {                                                               \
        name##_with(*state);                                                                       \
    }                                                                                              \
    static void name##_with(const Repertoire *repertoire)

#define assert_between(value, least, most)                                                         \
    studio_check_between((value), (least), (most), #value, __LINE__)
#define assert_above(value, least) assert_between(value, least, INFINITY)
#define assert_below(value, most) assert_between(value, -INFINITY, most)
void studio_check_between(double value, double least, double most, const char *text, int line);

typedef struct {
    Frame *frames;
    int count;
} Recording;

// Levels are decibels of full scale.
typedef struct {
    double rms;
    double low;    // below 150 Hz
    double middle; // around 1 kHz
    double high;   // above 5 kHz
    double side;   // half of left minus right
    int peak;      // in samples
} Levels;

Mixer *studio_mixer(const Repertoire *repertoire, Tune tune, Zone zone);

Recording studio_record(Mixer *mixer, double seconds);
void recording_free(Recording *recording);

Levels recording_levels(Recording recording);

// The level of about half an octave.
double recording_around(Recording recording, float hertz);

// Records, measures and frees.
Levels studio_measure(Mixer *mixer, double seconds);

// The frames before the first at which the two differ.
int recording_shared_frames(Recording a, Recording b);

// The amplitude at one pitch.
double recording_strength(Recording recording, int pitch);

enum { SPECTRUM_LOWEST = 45, SPECTRUM_PITCHES = 56 };

// Scaled to a length of 1, so that only its shape counts.
typedef struct {
    double strengths[SPECTRUM_PITCHES];
} Spectrum;

Spectrum recording_spectrum(Recording recording);

// From 0 to 1.
double spectrum_likeness(const Spectrum *a, const Spectrum *b);
