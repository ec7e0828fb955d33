// How the landlord takes a night of the Residency, and what he says about it.
#pragma once

#include "playthrough/playthrough.h"
#include "view/text.h"

typedef enum {
    VERDICT_PAID,
    VERDICT_SCRAPED, // with under a tenth to spare
    VERDICT_AMAZED,  // three times over, or more
    VERDICT_FORGIVEN,
    VERDICT_WON, // on this very night
    VERDICT_EVICTED,
    VERDICT_COUNT
} RentVerdict;

// Of the night that has just ended.
RentVerdict landlord_verdict(const Playthrough *playthrough);

Picture landlord_picture(RentVerdict verdict);

// No two nights in a row get the same line.
Phrase landlord_line(const Playthrough *playthrough);
