// What a replay's player did in the back office, in brief, for between its nights.
#pragma once

#include "playthrough/runner.h"
#include "view/canvas.h"

enum { VISIT_DEALS_MAX = 8 };

typedef struct {
    ChoiceKind kind;
    const Card *card; // borrowed from the replay's setup
} OfficeDeal;

typedef struct {
    const PlaythroughSetup *setup;
    OfficeDeal deals[VISIT_DEALS_MAX]; // the last, if there were more
    int count;
    int earlier;
    bool happens; // not after the last night, nor in a mode with no office
} OfficeVisit;

// Plays a copy of the runner, which is between nights, as far as the next.
OfficeVisit office_visit_foresee(const Runner *runner);

void office_visit_draw(const OfficeVisit *visit, Canvas *canvas);
