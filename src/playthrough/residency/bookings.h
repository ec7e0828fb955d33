// The twists and the Saturdays that a seed deals.
#pragma once

#include "playthrough/residency.h"

// That one of the kind, counting from 0. None comes again until all have. NO_CARD if it has none.
int booking_dealt(const PlaythroughSetup *setup, CardKind kind, int number);

// Puts them in the hand for that night. Either may be NO_CARD.
void bookings_hold(Holdings *holdings, const PlaythroughSetup *setup, int night, int twist,
                   int saturday);
