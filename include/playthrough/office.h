// The Residency's back office. Its offers follow from the seed and the choices made there, so no
// crash and no call can change them.
#pragma once

#include "playthrough/residency.h"

typedef enum { REFUSAL_NONE, REFUSAL_NOTHING_THERE, REFUSAL_NO_ROOM, REFUSAL_TOO_DEAR } Refusal;

// After a night that was not the last.
void office_open(Residency *residency, const PlaythroughSetup *setup);

Refusal office_refusal(const Residency *residency, const PlaythroughSetup *setup, Choice choice);

// For one that is not refused. Returns the card that it was about, or NULL.
const Card *office_choose(Residency *residency, const PlaythroughSetup *setup, Choice choice);

OfficeNews office_news(const Residency *residency, const PlaythroughSetup *setup);

// It goes up with each ring of a visit.
int office_bell_price(const Residency *residency, const PlaythroughSetup *setup);

// What the next night would open with, if that poster were booked now.
Holdings office_booked(const Residency *residency, const PlaythroughSetup *setup, int poster);
