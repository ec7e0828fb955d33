// The few notes that each cue plays, from effects.ini. Each bar of a jingle is a take, and one is
// picked each time.
#pragma once

#include "sound/sound.h"
#include "track.h"

// A cue's jingle has the cue's number, and a meow has none. These are played besides, or instead.
enum {
    JINGLE_STREAK = CUE_COUNT,
    JINGLE_HEARTBEAT,
    JINGLE_ENTOURAGE_WHOLE,
    JINGLE_CLOCK_URGENT,
    JINGLE_DRUM_ROLL,
    JINGLE_VICTORY_CALL,
    JINGLE_COUNT
};

typedef struct {
    int step_ms;
    int hush_ms; // for how long the music makes way
    Tracks tracks;
} Jingle;

typedef struct {
    Jingle items[JINGLE_COUNT];
} Jingles;

// `jingles` starts zeroed. Every jingle must be in the file.
bool jingles_read(Jingles *jingles, Document document, const Instruments *instruments,
                  Error *error);

int jingle_takes(const Jingle *jingle);
