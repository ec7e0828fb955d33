// The whole synthesiser, with no SDL, threads or clock: the same calls give the same samples. In
// the game it belongs to the audio thread; tests and tools drive it directly.
//
//     band -> muffle and fade --+--> reverb and echo -> mute -> limiter
//     effects ------------------+
#pragma once

#include "limiter.h"
#include "repertoire.h"

typedef struct Mixer Mixer;

// Borrows the repertoire. Returns NULL when out of memory, and never allocates again.
Mixer *mixer_create(const Repertoire *repertoire);
void mixer_free(Mixer *mixer);

// As in sound.h, except that a tune which is already playing starts again, and one that is not
// in memory is silence.
void mixer_play_tune(Mixer *mixer, Tune tune);
void mixer_set_zone(Mixer *mixer, Zone zone);
void mixer_set_paused(Mixer *mixer, bool paused);
void mixer_set_muted(Mixer *mixer, bool muted);
void mixer_set_volumes(Mixer *mixer, int music, int effects);
void mixer_play(Mixer *mixer, Cue cue, int detail);

// Brings everything up from silence, for when playing resumes in the middle of a note.
void mixer_fade_in(Mixer *mixer);

void mixer_render(Mixer *mixer, Frame *frames, int count);

// What is playing or fading out, or NULL. The mixer reads no song but this and the latest tune's.
const Song *mixer_song(const Mixer *mixer);

// The beats rendered so far, and how many there now are in a minute.
double mixer_beats(const Mixer *mixer);
int mixer_tempo(const Mixer *mixer);
