// Plays the shipped songs into memory and measures what comes out.
#pragma once

#include "check.h"
#include "mixer.h"

#include <stdlib.h>

// cmocka's group set-up and tear-down. The state is the Playlist, with every song fetched.
int playlist_set_up(void **state);
int playlist_tear_down(void **state);

// Declares a test that is handed the Playlist.
#define PLAYLIST_TEST(name)                                                                        \
    static void name##_with(const Playlist *playlist);                                             \
    static void name(void **state) {                                                               \
        name##_with(*state);                                                                       \
    }                                                                                              \
    static void name##_with(const Playlist *playlist)

#define assert_between(value, least, most) check_between((value), (least), (most), #value, __LINE__)
#define assert_above(value, least) assert_between(value, least, INFINITY)
#define assert_below(value, most) assert_between(value, -INFINITY, most)
void check_between(double value, double least, double most, const char *text, int line);

typedef struct {
    AudioFrame *frames;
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

// The caller frees it.
Mixer *mixer_playing(const Playlist *playlist, Tune tune, Zone zone);

Recording record(Mixer *mixer, double seconds);
void recording_free(Recording *recording);

Levels recording_levels(Recording recording);

// The level of about half an octave.
double recording_around(Recording recording, float hertz);

// Records, measures and frees.
Levels measure(Mixer *mixer, double seconds);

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
