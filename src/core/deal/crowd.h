// What a night adds to its queue: sizes, regulars, bribes and finery.
#pragma once

#include "core/dealer.h"

Crowd crowd_start(const Catalogue *catalogue, uint64_t seed);

// From a shuffled bag of all three that knows nothing of the cat, so a size gives no call away.
CatSize crowd_draw_size(Crowd *crowd, const Rules *rules);

// The fish that the cat at that place waves. One does in each stretch of the queue, VIP or not.
int crowd_draw_bribe(Crowd *crowd, int place, const Rules *rules);

// Adds things that cannot change its verdict, and leaves every later cat as it would have been.
AttributeSet crowd_dress_up(Crowd *crowd, AttributeSet cat, const GuestList *list,
                            const Rules *rules, const Catalogue *catalogue);

// The regular who has that place in the queue, counting from 0. Its cat is 0 if none has.
Arrival crowd_regular_at(Crowd *crowd, int place, const GuestList *list, const Rules *rules,
                         const Catalogue *catalogue);
