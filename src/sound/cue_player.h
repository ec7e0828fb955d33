// Turns cues into notes and meows, never quite the same way twice running.
#pragma once

#include "music/jingles.h"
#include "synth/meow.h"
#include "synth/voices.h"

enum { MEOWS_MAX = 4 };

typedef struct {
    const Jingles *jingles;
    Pitches scale; // of the latest tune, so that effects are in its key
    int last_takes[JINGLE_COUNT];
    float hush_seconds; // left, for which the music should make way
    Voices voices;
    Meow meows[MEOWS_MAX];
    Rng rng;
} CuePlayer;

// Borrows the jingles.
void cue_player_start(CuePlayer *player, const Jingles *jingles, const Pitches *scale);

// Any `detail` is safe.
void cue_player_play(CuePlayer *player, Cue cue, int detail, float pan);
void cue_player_play_heartbeat(CuePlayer *player);

void cue_player_render(CuePlayer *player, Bus *bus);
