// Plays one song at a time. Its beat runs with or without a song, and a new
// song comes in on a beat, so whatever moves in time with the music never has to jump.
#pragma once

#include "../synth/voices.h"
#include "song.h"

enum { IDLE_TEMPO = 120 };

typedef struct {
    const Song *song; // or NULL
    const Song *next;
    bool changing; // `song` is fading out, to make way for `next`
    float fade;    // 1 is full level
    int tempo;
    double steps;        // since the sequencer began
    int64_t steps_begun; // of those
    int song_step;       // the next to begin
    Zone zone;
    Stem top_stem; // in this bar
    bool on_beat;  // a beat began in the last block
    Voices voices;
    Rng rng;
} Sequencer;

void sequencer_start(Sequencer *sequencer);

// NULL fades to silence.
void sequencer_play(Sequencer *sequencer, const Song *song);

// The caller applies `fade`.
void sequencer_render(Sequencer *sequencer, Bus *bus);
