// What a night adds to its queue: sizes, and the regulars.
#pragma once

#include "core/dealer.h"

Crowd crowd_start(const Catalogue *catalogue, uint64_t seed);

// From a shuffled bag of all three that knows nothing of the cat, so a size gives no call away.
CatSize crowd_draw_size(Crowd *crowd);

// The regular who has that place in the queue, counting from 0. Its cat is 0 if none has.
Arrival crowd_regular_at(Crowd *crowd, int place, const GuestList *list, const Rules *rules,
                         const Catalogue *catalogue);
