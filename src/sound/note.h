// What a score asks of an instrument.
#pragma once

#include "instruments.h"

typedef struct {
    const Instrument *instrument;
    int pitch;
    int slide;      // semitones from the pitch at which it starts
    float detune;   // semitones; moves drums too
    float wait;     // seconds before it starts
    float seconds;  // before it is let go
    float velocity; // 1 is full; softer is also darker
    float side;     // -1 to 1, scaled by the instrument's spread
} Note;
