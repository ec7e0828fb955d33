// What there is to say about the thing that is pointed at in the office.
#pragma once

#include "content/card_prose.h"
#include "visit.h"

typedef struct {
    Phrase title;
    Phrase kind;
    Colour colour;
    CardProse sentences;
    Phrase quip;
    Phrase finding; // what it would have earned, or what the night will be like
    Colour finding_colour;
    Phrase action; // empty if there is nothing to do
    bool refused;  // the action then says why
} Note;

Note note_about_focus(const Visit *visit, const Catalogue *catalogue);
