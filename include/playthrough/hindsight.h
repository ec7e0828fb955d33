// What a card would have earned last night, found by playing that night again with the player's own
// calls. Any seats that are then left over go to the next VIPs in the queue.
#pragma once

#include "playthrough/residency.h"

typedef struct {
    bool known;      // not for a card under which other cats would have been VIPs
    int64_t takings; // more, or if negative less
    int fish;
    int guests;      // whose tags it would have raised
    int passed_over; // likewise, of the VIPs who were turned away
    int in_place_of; // with a full staff, the place of the one whom it would best replace; or -1
} Hindsight;

// Both are for the office, and compare with the staff and refits that are held now. A favour is
// called in at its best moment.
Hindsight hindsight_of_offer(const Residency *residency, const PlaythroughSetup *setup, int card);
Hindsight hindsight_of_staff(const Residency *residency, const PlaythroughSetup *setup, int place);
