// The house's own cats, whose fixed scores give a new table something to beat. They are not
// records, and take no player's place.
#pragma once

#include "base/document.h"
#include "core/catalogue.h"
#include "core/rules.h"

enum { RIVALS_MAX = 5 }; // what the high-score screen has room for

typedef struct {
    char name[24];
    char boast[80];
    AttributeSet cat;
    int scores[DIFFICULTY_COUNT]; // in Classic
    int after_hours;              // 0 for a rival who does not play it
} Rival;

typedef struct {
    int count;
    Rival items[RIVALS_MAX];
} Rivals;

bool rivals_read(Document document, const Catalogue *catalogue, Rivals *rivals, Error *error);
