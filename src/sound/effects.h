// Turns cues into notes and meows, never quite the same way twice running.
#pragma once

#include "figures.h"
#include "meow.h"
#include "sound/sound.h"
#include "voices.h"

enum { MEOWS_MAX = 4 };

typedef struct {
    const Figures *figures;
    Pitches scale; // of the latest tune, so that effects are in its key
    int last_takes[FIGURE_TOTAL];
    float hush_seconds; // left, for which the music should make way
    Voices voices;
    Meow meows[MEOWS_MAX];
    Rng rng;
} Effects;

// Borrows the figures.
void effects_start(Effects *effects, const Figures *figures, const Pitches *scale);

// Any `detail` is safe.
void effects_play(Effects *effects, Cue cue, int detail);
void effects_play_heartbeat(Effects *effects);

void effects_render(Effects *effects, Bus *bus);
