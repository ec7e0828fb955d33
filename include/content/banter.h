// What the cats and the bouncer say.
#pragma once

#include "base/document.h"
#include "core/catalogue.h"

typedef enum {
    OCCASION_WAITING,  // a cat, kept at the door
    OCCASION_ADMITTED, // a guest, let in
    OCCASION_BOUNCED,  // rightly turned away
    OCCASION_CRASHED,  // wrongly let in
    OCCASION_SNUBBED,  // wrongly turned away
    OCCASION_CLOSING,  // the bouncer, at game over
    OCCASION_COUNT
} Occasion;

enum { QUIPS_MAX = 192, QUIP_SIZE = 56 };

typedef struct {
    Occasion occasion;
    AttributeSet needs; // only a cat with these says it
    char text[QUIP_SIZE];
} Quip;

typedef struct {
    int count;
    Quip quips[QUIPS_MAX];
} Banter;

// Every occasion is sure to have a line that any cat can say.
bool banter_read(Document document, const Catalogue *catalogue, Banter *banter, Error *error);
